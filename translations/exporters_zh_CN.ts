<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>exporters</name>
    <message>
        <source> (%1 times)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the first %2 of %3 rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>, byte %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepscope report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graph cannot be written into %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of an export must end in .csv, .xlsx, .json or .html.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the temporary folder is full or cannot be written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>… [cut]</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
