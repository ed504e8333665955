uniform sampler2D chart;

// Metres to the nearest edge or missing tile, negative off the deck. It knows nothing of closing in.
float chartedDistance(vec2 point) {
  return CHART_RANGE * (2.0 * textureLod(chart, 0.5 + 0.5 * point / CHART_METRES, 0.0).r - 1.0);
}
