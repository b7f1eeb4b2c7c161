// The libraries that the app uses. `npm run vendor`, in .ci, joins them into vendor.js, and the type checker reads
// this file in its place.
export { Component, Fragment, render } from "preact";
export { useEffect, useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
export { html } from "htm/preact";
export { batch, computed, effect, signal, useComputed, useSignal, useSignalEffect } from "@preact/signals";
export { isAlias, isMap, isNode, isPair, isScalar, isSeq, parseDocument } from "yaml";
