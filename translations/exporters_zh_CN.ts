<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>exporters</name>
    <message>
        <source> (%1 times)</source>
        <translation>（%1 次）</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>%1: the first %2 of %3 rows</source>
        <translation>%1：共 %3 行，显示前 %2 行</translation>
    </message>
    <message>
        <source>, byte %1</source>
        <translation>，字节 %1</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Stepscope report</source>
        <translation>Stepscope 报告</translation>
    </message>
    <message>
        <source>The graph cannot be written into %1: %2.</source>
        <translation>无法将模型图写入 %1：%2。</translation>
    </message>
    <message>
        <source>The name of an export must end in .csv, .xlsx, .json or .html.</source>
        <translation>导出文件的名称必须以 .csv、.xlsx、.json 或 .html 结尾。</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>无法创建文件夹</translation>
    </message>
    <message>
        <source>the temporary folder is full or cannot be written</source>
        <translation>临时文件夹已满或无法写入</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>… [cut]</source>
        <translation>…[已截断]</translation>
    </message>
</context>
</TS>
