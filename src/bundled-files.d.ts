declare module '*.glsl' {
  const source: string;
  export default source;
}

declare module '*.css' {
  const source: string;
  export default source;
}

declare module '*.woff2' {
  const url: string;
  export default url;
}

declare module '*.woff2?first' {
  const url: string;
  export default url;
}
