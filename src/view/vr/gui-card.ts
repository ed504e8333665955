import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { AdvancedDynamicTexture } from '@babylonjs/gui/2D/advancedDynamicTexture.js';
import type { Box } from '../../control/input/targets';
import { Surface } from '../gui/surface';
import { createCard } from './card';
import fragmentSource from './gui-card.fragment.glsl';

/** About what the sharpest viewers can show. */
const PIXELS_PER_UNIT = 1.6;

/** A card with a Babylon GUI on it, for a layout of the given size. */
export function createGuiCard(
  name: 'panel' | 'dashboard',
  parent: TransformNode,
  size: Box,
): { mesh: Mesh; surface: Surface } {
  const { mesh, material } = createCard(name, parent, fragmentSource);
  const [width, height] = [size.width, size.height].map((units) =>
    Math.round(units * PIXELS_PER_UNIT),
  );
  const texture = AdvancedDynamicTexture.CreateForMesh(
    mesh,
    width,
    height,
    false,
    false,
    true,
    (_mesh, _id, picture) => material.setTexture('picture', picture),
  );
  texture.name = `VR ${name} GUI`;
  texture.idealWidth = size.width;
  texture.premulAlpha = true;
  // Babylon draws nothing with a texture that has never been uploaded.
  texture.markAsDirty();
  return { mesh, surface: new Surface(texture) };
}
