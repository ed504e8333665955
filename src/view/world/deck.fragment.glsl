void decorate(inout Surface surface) {
  lightDeck(surface);
}
