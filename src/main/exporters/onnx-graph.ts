import protobuf from 'protobufjs'

/** The fields of onnx.proto that an export uses, under their numbers there. Enums are plain integers. */
const SCHEMA = `syntax = "proto2";
  message Model {
    optional int64 irVersion = 1; optional string producerName = 2; optional string producerVersion = 3;
    optional string docString = 6; optional Graph graph = 7; repeated OperatorSet opsetImport = 8;
    repeated Entry metadataProps = 14;
  }
  message OperatorSet { optional string domain = 1; optional int64 version = 2; }
  message Entry { optional string key = 1; optional string value = 2; }
  message Graph {
    repeated Node node = 1; optional string name = 2; repeated Tensor initializer = 5;
    repeated Value input = 11; repeated Value output = 12;
  }
  message Node {
    repeated string input = 1; repeated string output = 2; optional string name = 3;
    optional string opType = 4; repeated Attribute attribute = 5;
  }
  message Attribute { optional string name = 1; optional int64 i = 3; optional int32 type = 20; }
  message Tensor {
    repeated int64 dims = 1; optional int32 dataType = 2; repeated int32 int32Data = 5 [packed = true];
    repeated int64 int64Data = 7 [packed = true]; optional string name = 8;
    repeated double doubleData = 10 [packed = true];
  }
  message Value { optional string name = 1; optional Type type = 2; }
  message Type { optional TensorType tensorType = 1; }
  message TensorType { optional int32 elemType = 1; optional Shape shape = 2; }
  message Shape { repeated Dimension dim = 1; }
  message Dimension { optional int64 dimValue = 1; optional string dimParam = 2; }`

export const DATA_TYPE = { int64: 7, bool: 9, double: 11 } as const
const INTEGER_ATTRIBUTE = 2
const IR_VERSION = 7
const OPSET = 14

export interface GraphDescription {
  inputs: number
  outputs: number
  producerVersion: string
  docString: string
  metadata: Record<string, string>
}

/** A graph from `inputs` to `outputs`, both float64 rows. Each method returns the name of the value it adds. */
export class OnnxGraph {
  readonly #nodes: object[] = []
  readonly #tensors: object[] = []

  vector(name: string, doubleData: number[]): string {
    return this.#tensor(name, { dims: [doubleData.length], dataType: DATA_TYPE.double, doubleData })
  }

  matrix(name: string, rows: number[][]): string {
    const dims = [rows.length, rows[0].length]
    return this.#tensor(name, { dims, dataType: DATA_TYPE.double, doubleData: rows.flat() })
  }

  indices(name: string, int64Data: number[]): string {
    return this.#tensor(name, { dims: [int64Data.length], dataType: DATA_TYPE.int64, int64Data })
  }

  mask(name: string, flags: boolean[]): string {
    return this.#tensor(name, {
      dims: [flags.length],
      dataType: DATA_TYPE.bool,
      int32Data: flags.map(Number),
    })
  }

  apply(opType: string, input: string[], attributes: Record<string, number> = {}, output?: string): string {
    const name = `${opType}_${this.#nodes.length}`
    const attribute = Object.entries(attributes).map(([key, i]) => ({
      name: key,
      i,
      type: INTEGER_ATTRIBUTE,
    }))
    this.#nodes.push({ name, opType, input, attribute, output: [output ?? name] })
    return output ?? name
  }

  encode({ inputs, outputs, producerVersion, docString, metadata }: GraphDescription): Uint8Array {
    const rowsOf = (name: string, dimValue: number): object => ({
      name,
      type: {
        tensorType: { elemType: DATA_TYPE.double, shape: { dim: [{ dimParam: 'rows' }, { dimValue }] } },
      },
    })
    const model = {
      irVersion: IR_VERSION,
      opsetImport: [{ domain: '', version: OPSET }],
      producerName: 'GWO-ELM Studio',
      producerVersion,
      docString,
      metadataProps: Object.entries(metadata).map(([key, value]) => ({ key, value })),
      graph: {
        name: 'predict',
        node: this.#nodes,
        initializer: this.#tensors,
        input: [rowsOf('inputs', inputs)],
        output: [rowsOf('outputs', outputs)],
      },
    }
    // The copy owns its buffer; the encoder's bytes may be a view of a shared pool.
    return new Uint8Array(protobuf.parse(SCHEMA).root.lookupType('Model').encode(model).finish())
  }

  #tensor(name: string, fields: object): string {
    this.#tensors.push({ name, ...fields })
    return name
  }
}
