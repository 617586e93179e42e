comfort:
  en: Sorry to keep you waiting. I'm still working on it.
  zh: 让您久等了，我还在处理。
  ja: お待たせしています。もう少しお待ちください。
refused:
  en: That's something I can't talk about.
  zh: 这个话题我没法聊。
  ja: その話題にはお答えできません。
nothing_to_repeat:
  en: I have nothing to say again.
  zh: 现在没有可以重复的话。
  ja: 繰り返せる内容がありません。
on_device:
  en: I can't reach the cloud, so I'll manage on my own for now.
  zh: 我连不上云端，先用本机继续。
  ja: クラウドにつながらないので、しばらく本体だけで続けます。
