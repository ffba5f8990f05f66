function draw(chart, width) {
  const { data, layout } = JSON.parse(chart.dataset.figure);
  Plotly.react(chart, data, { ...layout, width }, { displayModeBar: false });
}

// A chart is drawn whenever its box changes width, which includes the opening of a fold.
const observer = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (contentRect.width > 0) {
      // One task for each, so that the page can be read and scrolled meanwhile.
      setTimeout(draw, 0, target, contentRect.width);
    }
  }
});
document.querySelectorAll(".chart").forEach((chart) => observer.observe(chart));

// A page that was fresh when it was made can be opened weeks later.
const oldPage = document.getElementById("old-page");
if (oldPage) {
  const days = (Date.now() - Date.parse(oldPage.dataset.made)) / (24 * 60 * 60 * 1000);
  oldPage.hidden = days <= Number(oldPage.dataset.days);
}
