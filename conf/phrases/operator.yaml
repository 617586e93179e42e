watching:
  en: A member of staff can now hear and see you.
  zh: 工作人员现在可以听到并看到您。
  ja: ただいまから、係員に音声と映像が届きます。
# An error in the operator's form.
contradicts:
  en: This value does not fit the rest of the form.
  zh: 这一项和表单的其他内容矛盾。
  ja: この値はフォームのほかの内容と合いません。
