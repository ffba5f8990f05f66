// A chart is drawn whenever its box changes width, which includes the opening of a fold.
const observer = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    if (contentRect.width > 0) {
      const { data, layout } = JSON.parse(target.dataset.figure);
      Plotly.react(target, data, { ...layout, width: contentRect.width }, { displayModeBar: false });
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
