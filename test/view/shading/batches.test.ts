import { expect } from 'chai';
import { plainMaterial } from '../../../src/io/models/mtl';
import { batchModel } from '../../../src/view/shading/batches';

const WOOD = { diffuse: { file: 'wood.png', scale: [1, 1], offset: [0, 0], bumpStrength: 1 } };

/** One triangle for each material, at an x that is its number. */
function modelOf(...looks) {
  const meshes = looks.map((_, material) => ({
    name: `object ${material}`,
    material,
    positions: Float32Array.of(material, 0, 0, material, 1, 0, material, 0, 1),
    normals: new Float32Array(9),
    uvs: new Float32Array(6),
    indices: Uint32Array.of(0, 1, 2),
  }));
  const materials = looks.map((look) => ({ ...plainMaterial('plain', 0.5), ...look }));
  return { meshes, materials, textures: {} };
}

function trianglesByBatch({ attributes, indices, batches }) {
  return batches.map(({ firstIndex, indexCount }) => {
    const corners = [...indices.subarray(firstIndex, firstIndex + indexCount)];
    return [...new Set(corners.map((corner) => attributes.position[3 * corner]))];
  });
}

describe('batching a model', () => {
  it('needs another draw call only for other maps or other blending', () => {
    const model = modelOf({}, { maps: WOOD }, { shininess: 90 }, { opacity: 0.5 }, { maps: WOOD });
    expect(trianglesByBatch(batchModel(model, {}))).to.deep.equal([[0, 2], [1, 4], [3]]);
  });

  it('takes only the objects asked for', () => {
    const batched = batchModel(modelOf({}, {}, {}), { objects: (name) => name !== 'object 1' });
    expect(trianglesByBatch(batched)).to.deep.equal([[0, 2]]);
  });

  it('leaves the paint white for each instance to colour, and no other material', () => {
    const { attributes } = batchModel(modelOf({ name: 'paint' }, {}), { instances: 2 });
    const [paint, other] = [0, 12].map((at) => attributes.diffuseAndOpacity[at]);
    expect(paint).to.equal(1);
    expect(other).to.be.closeTo(0.5 ** 2.2, 1e-6);
    expect([3, 15].map((at) => attributes.emissiveAndPainted[at])).to.deep.equal([1, 0]);
  });

  it('keeps the shade of an export with Ka 0 from turning black', () => {
    const { attributes } = batchModel(modelOf({ ambient: [0, 0, 0] }), {});
    expect(attributes.ambientAndTag[0]).to.be.above(0.5);
  });
});
