void decorate(inout Surface surface) {
  lightBulb(surface);
}
