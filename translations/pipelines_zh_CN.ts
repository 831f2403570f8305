<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>pipelines</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>No rank here matches --end-rank.</source>
        <translation>没有与 --end-rank 匹配的卡。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>卡号</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表</translation>
    </message>
    <message>
        <source>This has neither kernels nor operators, so there is no critical path.</source>
        <translation>其中既没有 Kernel 也没有算子，因此没有关键路径。</translation>
    </message>
    <message>
        <source>This rank has no step %1, and is left out of the comparison.</source>
        <translation>这张卡没有迭代 %1，不参与对比。</translation>
    </message>
</context>
</TS>
