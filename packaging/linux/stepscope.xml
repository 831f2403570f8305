<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-stepscope-project">
    <comment>Stepscope project</comment>
    <comment xml:lang="zh_CN">Stepscope 工程</comment>
    <sub-class-of type="application/json"/>
    <icon name="stepscope"/>
    <glob pattern="*.stepscope"/>
  </mime-type>
</mime-info>
