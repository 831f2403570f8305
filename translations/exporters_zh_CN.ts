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
        <source>: </source>
        <translation>：</translation>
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
        <source>affinity</source>
        <comment>an id</comment>
        <translation>亲和 API</translation>
    </message>
    <message>
        <source>backward</source>
        <comment>an id</comment>
        <translation>反向</translation>
    </message>
    <message>
        <source>cause</source>
        <comment>an id</comment>
        <translation>根因</translation>
    </message>
    <message>
        <source>change</source>
        <comment>an id</comment>
        <translation>已修改</translation>
    </message>
    <message>
        <source>clean</source>
        <comment>an id</comment>
        <translation>正常</translation>
    </message>
    <message>
        <source>comm</source>
        <comment>an id</comment>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>consequence</source>
        <comment>an id</comment>
        <translation>连带差异</translation>
    </message>
    <message>
        <source>cuda_operator</source>
        <comment>an id</comment>
        <translation>CUDA 算子</translation>
    </message>
    <message>
        <source>cut_short</source>
        <comment>an id</comment>
        <translation>被截断</translation>
    </message>
    <message>
        <source>dynamic_shape</source>
        <comment>an id</comment>
        <translation>动态 Shape</translation>
    </message>
    <message>
        <source>en</source>
        <comment>this language&apos;s code</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>error</source>
        <comment>an id</comment>
        <translation>错误</translation>
    </message>
    <message>
        <source>exp_avg</source>
        <comment>an id</comment>
        <translation>一阶动量</translation>
    </message>
    <message>
        <source>exp_avg_sq</source>
        <comment>an id</comment>
        <translation>二阶动量</translation>
    </message>
    <message>
        <source>forward</source>
        <comment>an id</comment>
        <translation>前向</translation>
    </message>
    <message>
        <source>golden</source>
        <comment>an id</comment>
        <translation>标杆</translation>
    </message>
    <message>
        <source>harmless</source>
        <comment>an id</comment>
        <translation>无影响</translation>
    </message>
    <message>
        <source>in_input</source>
        <comment>an id</comment>
        <translation>来自输入</translation>
    </message>
    <message>
        <source>in_weights</source>
        <comment>an id</comment>
        <translation>来自权重</translation>
    </message>
    <message>
        <source>no_statistics</source>
        <comment>an id</comment>
        <translation>无统计量</translation>
    </message>
    <message>
        <source>noise</source>
        <comment>an id</comment>
        <translation>噪声</translation>
    </message>
    <message>
        <source>non_finite</source>
        <comment>an id</comment>
        <translation>含非有限值</translation>
    </message>
    <message>
        <source>note</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>numerics</source>
        <comment>an id</comment>
        <translation>影响数值</translation>
    </message>
    <message>
        <source>other</source>
        <comment>an id</comment>
        <translation>其他</translation>
    </message>
    <message>
        <source>param_origin</source>
        <comment>an id</comment>
        <translation>更新前的权重</translation>
    </message>
    <message>
        <source>param_updated</source>
        <comment>an id</comment>
        <translation>更新后的权重</translation>
    </message>
    <message>
        <source>pass</source>
        <comment>an id</comment>
        <translation>通过</translation>
    </message>
    <message>
        <source>performance</source>
        <comment>an id</comment>
        <translation>性能建议</translation>
    </message>
    <message>
        <source>possible</source>
        <comment>an id</comment>
        <translation>可能影响</translation>
    </message>
    <message>
        <source>precision</source>
        <comment>an id</comment>
        <translation>精度建议</translation>
    </message>
    <message>
        <source>produced</source>
        <comment>an id</comment>
        <translation>自身产生</translation>
    </message>
    <message>
        <source>received</source>
        <comment>an id</comment>
        <translation>来自他卡</translation>
    </message>
    <message>
        <source>reduced</source>
        <comment>an id</comment>
        <translation>聚合后的梯度</translation>
    </message>
    <message>
        <source>skip</source>
        <comment>an id</comment>
        <translation>跳过</translation>
    </message>
    <message>
        <source>skipped</source>
        <comment>an id</comment>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>target</source>
        <comment>an id</comment>
        <translation>调试侧</translation>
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
        <source>unknown</source>
        <comment>an id</comment>
        <translation>未知</translation>
    </message>
    <message>
        <source>unmatched</source>
        <comment>an id</comment>
        <translation>未匹配</translation>
    </message>
    <message>
        <source>unreduced</source>
        <comment>an id</comment>
        <translation>聚合前的梯度</translation>
    </message>
    <message>
        <source>unsupported</source>
        <comment>an id</comment>
        <translation>不支持</translation>
    </message>
    <message>
        <source>warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>warning</source>
        <comment>an id</comment>
        <translation>警告</translation>
    </message>
    <message>
        <source>… [cut]</source>
        <translation>…[已截断]</translation>
    </message>
</context>
</TS>
