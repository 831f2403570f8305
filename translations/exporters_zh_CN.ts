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
        <source>API performance advice</source>
        <translation>API 性能建议</translation>
    </message>
    <message>
        <source>API precision advice</source>
        <translation>API 精度建议</translation>
    </message>
    <message>
        <source>APIs</source>
        <translation>API</translation>
    </message>
    <message>
        <source>Affinity API call</source>
        <translation>亲和 API 调用</translation>
    </message>
    <message>
        <source>Against peers</source>
        <translation>与同组卡的对比</translation>
    </message>
    <message>
        <source>Alive</source>
        <translation>未释放的内存</translation>
    </message>
    <message>
        <source>Alive at peak</source>
        <translation>峰值时未释放的内存</translation>
    </message>
    <message>
        <source>Allocations</source>
        <translation>分配次数</translation>
    </message>
    <message>
        <source>Anomalies</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>选区</translation>
    </message>
    <message>
        <source>By API</source>
        <translation>按 API</translation>
    </message>
    <message>
        <source>By file</source>
        <translation>按文件</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Change list</source>
        <translation>修改列表</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查项</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>分类</translation>
    </message>
    <message>
        <source>Collective differences</source>
        <translation>集合通信的差异</translation>
    </message>
    <message>
        <source>Collectives</source>
        <translation>集合通信</translation>
    </message>
    <message>
        <source>Communication</source>
        <translation>通信</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>组件</translation>
    </message>
    <message>
        <source>Compute</source>
        <translation>计算</translation>
    </message>
    <message>
        <source>Consequences</source>
        <translation>连带影响</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Cuda op</source>
        <translation>CUDA 算子</translation>
    </message>
    <message>
        <source>Cuda op list</source>
        <translation>CUDA 算子列表</translation>
    </message>
    <message>
        <source>Dataset</source>
        <translation>数据集</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>差异数</translation>
    </message>
    <message>
        <source>Dumps</source>
        <translation>dump 数据</translation>
    </message>
    <message>
        <source>Env</source>
        <translation>环境变量</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>未通过项</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Flame</source>
        <translation>火焰图</translation>
    </message>
    <message>
        <source>Framework unsupported op</source>
        <translation>框架不支持的算子</translation>
    </message>
    <message>
        <source>Full unsupported results</source>
        <translation>全部不支持项</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>间隙数</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>模型图</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>各卡各迭代</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>通信域</translation>
    </message>
    <message>
        <source>Growth</source>
        <translation>增长</translation>
    </message>
    <message>
        <source>Hyperparameters</source>
        <translation>超参</translation>
    </message>
    <message>
        <source>Idle</source>
        <translation>空闲</translation>
    </message>
    <message>
        <source>Instances</source>
        <translation>实例</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Kernels</source>
        <translation>Kernel</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>层</translation>
    </message>
    <message>
        <source>Lead up</source>
        <translation>溢出前的调用</translation>
    </message>
    <message>
        <source>Link differences</source>
        <translation>链路的差异</translation>
    </message>
    <message>
        <source>Links</source>
        <translation>链路</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>内存</translation>
    </message>
    <message>
        <source>Memory difference</source>
        <translation>内存的差异</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Migration needed op</source>
        <translation>需迁移的算子</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>模块</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>节点数</translation>
    </message>
    <message>
        <source>Operator kernels</source>
        <translation>各算子的 Kernel</translation>
    </message>
    <message>
        <source>Operators</source>
        <translation>算子</translation>
    </message>
    <message>
        <source>Origins</source>
        <translation>源头</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>总体</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>算子匹配</translation>
    </message>
    <message>
        <source>Partings</source>
        <translation>与基线的偏离</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Peaks</source>
        <translation>峰值</translation>
    </message>
    <message>
        <source>Pip</source>
        <translation>pip 包</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>数据点</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机操作</translation>
    </message>
    <message>
        <source>Rank differences</source>
        <translation>各卡的差异</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>卡</translation>
    </message>
    <message>
        <source>Retransmissions</source>
        <translation>重传</translation>
    </message>
    <message>
        <source>Root causes</source>
        <translation>根因</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Single collectives</source>
        <translation>单次集合通信</translation>
    </message>
    <message>
        <source>Skipped rules</source>
        <translation>未检查的规则</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>色块数</translation>
    </message>
    <message>
        <source>Slow links</source>
        <translation>慢链路</translation>
    </message>
    <message>
        <source>Step levels</source>
        <translation>各迭代的内存用量</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>迭代数</translation>
    </message>
    <message>
        <source>Stepscope report</source>
        <translation>Stepscope 报告</translation>
    </message>
    <message>
        <source>Stragglers</source>
        <translation>慢卡</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>小结</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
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
        <source>Totals</source>
        <translation>总计</translation>
    </message>
    <message>
        <source>Unknown API</source>
        <translation>未知 API</translation>
    </message>
    <message>
        <source>Unknown op</source>
        <translation>未知算子</translation>
    </message>
    <message>
        <source>Unsupported API</source>
        <translation>不支持的 API</translation>
    </message>
    <message>
        <source>Unsupported op</source>
        <translation>不支持的算子</translation>
    </message>
    <message>
        <source>Wall time</source>
        <translation>总时长</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设分析</translation>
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
        <translation>zh-CN</translation>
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
