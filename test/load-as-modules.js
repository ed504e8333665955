// Mocha prefers require() where Node allows it, and tsx then turns each import into a getter, which
// halves the speed of a match. This makes mocha use import().
Object.defineProperty(process.features, 'require_module', { value: false });
