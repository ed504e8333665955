// What parts of Babylon import for features that the game never uses: see prune-babylon-plugin.js.

class LeftOut {
  constructor() {
    throw new Error('This part of Babylon is left out: see tools/build/prune-babylon-plugin.js.');
  }
}

export {
  LeftOut as AssetContainer,
  LeftOut as Image,
  LeftOut as StandardMaterial,
  LeftOut as TextBlock,
};

/** The OBJ plugin makes one for every file, and uses it only after an `mtllib`. */
export class MTLFileLoader {}

/** The game follows pointers and keys itself. */
export class InputManager {
  attachControl() {}
  detachControl() {}
  _invalidateMesh() {}
  _updateMeshUnderPointer() {}
}
