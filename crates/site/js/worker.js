// The script that the app starts as its Web Worker. The engine's files lie beside it.

const variant = engineVariant();
importScripts(`${variant}.js`);
wasm_bindgen({ module_or_path: `${variant}_bg.wasm` }).catch((error) => {
  // The page hears of a thrown error, but not of a rejected promise.
  setTimeout(() => {
    throw error;
  });
});
