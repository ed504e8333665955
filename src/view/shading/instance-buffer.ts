import { Buffer } from '@babylonjs/core/Buffers/buffer.js';
import { Matrix } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { uploadFloats } from './upload';

const MATRIX_ATTRIBUTES = ['world0', 'world1', 'world2', 'world3'];
const FLOATS_PER_MATRIX = 16;
const FLOATS_PER_VECTOR = 4;

/** A mesh's instances, in one upload. Babylon's thin instances take one for each attribute. */
export class InstanceBuffer {
  readonly matrices: Float32Array;
  readonly vectors: Record<string, Float32Array> = {};
  private readonly floats: Float32Array;
  private readonly buffer: Buffer;

  /** `names` are the shader's vec4 attributes, other than the matrix. */
  constructor(
    private readonly mesh: Mesh,
    capacity: number,
    names: string[],
  ) {
    // With a count, Babylon compiles the shader for instances and gives it the matrix.
    mesh.forcedInstanceCount = capacity;
    const matrixFloats = capacity * FLOATS_PER_MATRIX;
    const vectorFloats = capacity * FLOATS_PER_VECTOR;
    this.floats = new Float32Array(matrixFloats + names.length * vectorFloats);
    this.buffer = new Buffer(mesh.getEngine(), this.floats, true, 0, false, true);
    const attach = (name: string, start: number, stride: number): unknown =>
      mesh.setVerticesBuffer(
        this.buffer.createVertexBuffer(name, start, FLOATS_PER_VECTOR, stride),
      );

    this.matrices = this.floats.subarray(0, matrixFloats);
    for (let start = 0; start < matrixFloats; start += FLOATS_PER_MATRIX) {
      Matrix.IdentityReadOnly.copyToArray(this.matrices, start);
    }
    MATRIX_ATTRIBUTES.forEach((name, row) =>
      attach(name, row * FLOATS_PER_VECTOR, FLOATS_PER_MATRIX),
    );
    names.forEach((name, index) => {
      const start = matrixFloats + index * vectorFloats;
      this.vectors[name] = this.floats.subarray(start, start + vectorFloats);
      attach(name, start, FLOATS_PER_VECTOR);
    });
  }

  upload(): void {
    uploadFloats(this.mesh.getEngine(), this.buffer, this.floats);
  }

  /** The mesh only borrows the buffer, and does not free it. */
  dispose(): void {
    this.buffer.dispose();
  }
}
