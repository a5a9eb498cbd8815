// The words of the notebook widget.

export const en = {
  kernelGone: "The kernel has stopped. Run the cell again to play on.",
  kernelSilent: "The kernel does not answer. It is busy, or it has stopped.",
};

/** @type {typeof en} */
export const ja = {
  kernelGone: "カーネルが停止しました。続けるにはセルをもう一度実行してください。",
  kernelSilent: "カーネルから応答がありません。実行中か、停止しています。",
};
