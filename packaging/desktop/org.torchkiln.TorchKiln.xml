<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-torchkiln-session">
    <comment>TorchKiln session</comment>
    <comment xml:lang="zh_CN">TorchKiln 会话</comment>
    <sub-class-of type="application/json"/>
    <icon name="org.torchkiln.TorchKiln"/>
    <glob pattern="*.kiln"/>
  </mime-type>
</mime-info>
