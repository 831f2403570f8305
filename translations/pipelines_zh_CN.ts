<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>pipelines</name>
    <message>
        <source>This rank has no step %1, and is left out of the comparison.</source>
        <translation>这张卡没有迭代 %1，不参与对比。</translation>
    </message>
</context>
</TS>
