<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
    <context>
        <name>annealab</name>
        <message>
            <location filename="../../gui/app/background_task.py"/>
            <source>Cancel</source>
            <translation>取消</translation>
        </message>
        <message>
            <location filename="../../gui/app/translation.py"/>
            <source>Untitled</source>
            <translation>未命名</translation>
        </message>
        <message>
            <location filename="../../gui/compare/curve_overlay.py"/>
            <source>Cost against steps</source>
            <translation>目标函数值随步数的变化</translation>
        </message>
        <message>
            <location filename="../../gui/compare/curve_overlay.py"/>
            <source>Energy against temperature</source>
            <translation>能量随温度的变化</translation>
        </message>
        <message>
            <location filename="../../gui/compare/curve_overlay.py"/>
            <source>Gap from each instance's best known or found cost</source>
            <translation>与各实例已知或已找到的最好值的差距</translation>
        </message>
        <message>
            <location filename="../../gui/compare/curve_overlay.py"/>
            <source>Steps</source>
            <translation>步数</translation>
        </message>
        <message>
            <location filename="../../gui/compare/curve_overlay.py"/>
            <source>Temperature</source>
            <translation>温度</translation>
        </message>
        <message>
            <location filename="../../gui/compare/curve_overlay.py"/>
            <source>Time</source>
            <translation>时间</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>A setting needs correcting before this can run.</source>
            <translation>有一项设置需要改正，之后才能运行。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>Algorithms</source>
            <translation>算法</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>Budget</source>
            <translation>预算</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>Cost evaluations of a solution or a move in each run. Every configuration must count them.</source>
            <translation>每次运行中对解或移动的目标函数评价次数。每个配置都必须能够统计此次数。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>Dask scheduler</source>
            <translation>Dask 调度器</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>Each further run takes the next.</source>
            <translation>之后每次运行依次使用下一个种子。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>Each has one thread and its own core.</source>
            <translation>每次运行使用一个线程，独占一个核心。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>First seed</source>
            <translation>起始种子</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>How many searches run at once.</source>
            <translation>同时运行的搜索数。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>Moves proposed, solutions built or nodes generated, over all threads.</source>
            <translation>所有线程合计提出的移动数、构造的解数或生成的节点数。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>Parallel runs</source>
            <translation>并行运行数</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>Runs of each configuration on each instance.</source>
            <translation>每组配置在每个实例上运行的次数。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>Seconds of solving, set-up included. A run limited by time cannot be repeated exactly.</source>
            <translation>求解的秒数，含准备时间。限时的运行无法精确复现。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>Stop at the first solution that is at least this good.</source>
            <translation>一旦找到不差于此值的解就停止。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>Sweep</source>
            <translation>参数扫描</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>Target</source>
            <translation>目标值</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>The address of a cluster to send the runs to.</source>
            <translation>接收运行任务的集群地址。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>The same seed, settings and threads give the same result.</source>
            <translation>种子、设置和线程数相同，结果就相同。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>Threads</source>
            <translation>线程数</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>all cores</source>
            <translation>所有核心</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>automatic</source>
            <translation>自动</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>no limit</source>
            <translation>不限</translation>
        </message>
        <message>
            <location filename="../../gui/compare/design_panel.py"/>
            <source>this machine</source>
            <translation>本机</translation>
        </message>
        <message>
            <location filename="../../gui/compare/experiment_page.py"/>
            <source>&amp;Start</source>
            <translation>开始(&amp;S)</translation>
        </message>
        <message>
            <location filename="../../gui/compare/experiment_page.py"/>
            <source>Estimating how long this takes…</source>
            <translation>正在估计所需时间…</translation>
        </message>
        <message>
            <location filename="../../gui/compare/experiment_page.py"/>
            <source>Examples</source>
            <translation>示例</translation>
        </message>
        <message>
            <location filename="../../gui/compare/experiment_page.py"/>
            <source>Export</source>
            <translation>导出</translation>
        </message>
        <message>
            <location filename="../../gui/compare/experiment_page.py"/>
            <source>Re&amp;sume</source>
            <translation>继续(&amp;S)</translation>
        </message>
        <message>
            <location filename="../../gui/compare/experiment_page.py"/>
            <source>Starting. An algorithm's first run also compiles it.</source>
            <translation>正在启动。算法首次运行时还需编译。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/experiment_page.py"/>
            <source>{done} of {size} runs</source>
            <translation>已运行 {done} / {size} 次</translation>
        </message>
        <message>
            <location filename="../../gui/compare/file_actions.py"/>
            <source>&amp;Export</source>
            <translation>导出(&amp;E)</translation>
        </message>
        <message>
            <location filename="../../gui/compare/file_actions.py"/>
            <source>&amp;Save experiment</source>
            <translation>保存实验(&amp;S)</translation>
        </message>
        <message>
            <location filename="../../gui/compare/file_actions.py"/>
            <source>Example experime&amp;nts</source>
            <translation>示例实验(&amp;N)</translation>
        </message>
        <message>
            <location filename="../../gui/compare/file_actions.py"/>
            <source>Reading {file}…</source>
            <translation>正在读取 {file}…</translation>
        </message>
        <message>
            <location filename="../../gui/compare/file_actions.py"/>
            <source>Save experiment &amp;as…</source>
            <translation>实验另存为(&amp;A)…</translation>
        </message>
        <message>
            <location filename="../../gui/compare/file_actions.py"/>
            <source>Saving…</source>
            <translation>正在保存…</translation>
        </message>
        <message>
            <location filename="../../gui/compare/file_actions.py"/>
            <source>The experiment has {count} runs that are not saved. Save them?</source>
            <translation>实验中有 {count} 次运行尚未保存。是否保存？</translation>
        </message>
        <message>
            <location filename="../../gui/compare/instance_picker.py"/>
            <source>Add files…</source>
            <translation>添加文件…</translation>
        </message>
        <message>
            <location filename="../../gui/compare/instance_picker.py"/>
            <source>Add from its tab</source>
            <translation>从标签页添加</translation>
        </message>
        <message>
            <location filename="../../gui/compare/instance_picker.py"/>
            <source>Add instances</source>
            <translation>添加实例</translation>
        </message>
        <message>
            <location filename="../../gui/compare/instance_picker.py"/>
            <source>Instances</source>
            <translation>实例</translation>
        </message>
        <message>
            <location filename="../../gui/compare/instance_picker.py"/>
            <source>Problem</source>
            <translation>问题</translation>
        </message>
        <message>
            <location filename="../../gui/compare/instance_picker.py"/>
            <source>Problems</source>
            <translation>问题</translation>
        </message>
        <message>
            <location filename="../../gui/compare/instance_picker.py"/>
            <source>Reading…</source>
            <translation>正在读取…</translation>
        </message>
        <message>
            <location filename="../../gui/compare/instance_picker.py"/>
            <source>The instance that is open in the problem's tab, including its edits.</source>
            <translation>该问题的标签页中当前打开的实例，含所做的修改。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/result_tables.py"/>
            <source>A test needs two configurations with finished runs.</source>
            <translation>检验需要两组已有运行结果的配置。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/result_tables.py"/>
            <source>Across instances</source>
            <translation>跨实例</translation>
        </message>
        <message>
            <location filename="../../gui/compare/result_tables.py"/>
            <source>Apply this configuration</source>
            <translation>应用这组配置</translation>
        </message>
        <message>
            <location filename="../../gui/compare/result_tables.py"/>
            <source>Ranking</source>
            <translation>排行</translation>
        </message>
        <message>
            <location filename="../../gui/compare/result_tables.py"/>
            <source>Results appear here as the runs finish.</source>
            <translation>每次运行结束后，结果会显示在这里。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/result_tables.py"/>
            <source>Runs</source>
            <translation>运行记录</translation>
        </message>
        <message>
            <location filename="../../gui/compare/result_tables.py"/>
            <source>Show side by side</source>
            <translation>并排显示</translation>
        </message>
        <message>
            <location filename="../../gui/compare/result_tables.py"/>
            <source>Tests</source>
            <translation>检验</translation>
        </message>
        <message>
            <location filename="../../gui/compare/result_tables.py"/>
            <source>{label}, seed {seed}</source>
            <translation>{label}，种子 {seed}</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>Algorithm</source>
            <translation>算法</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>Apply the best configuration</source>
            <translation>应用最佳配置</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>Axis</source>
            <translation>坐标轴</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>Box plots</source>
            <translation>箱线图</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>Critical difference</source>
            <translation>临界差异</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>Curves</source>
            <translation>曲线</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>ECDF</source>
            <translation>ECDF</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>ERT</source>
            <translation>ERT</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>Expected running time</source>
            <translation>期望运行时间</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>Export the report…</source>
            <translation>导出报告…</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>Heat map</source>
            <translation>热力图</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>Instance</source>
            <translation>实例</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>Load the configuration that ranks first on the displayed instance in its problem's tab.</source>
            <translation>把在当前实例上排名第一的配置载入该问题的标签页。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>Press Start. Plots appear as the runs finish.</source>
            <translation>点“开始”。图表会随着运行完成而出现。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>The finished runs are not enough for this plot.</source>
            <translation>已完成的运行不足以绘制此图。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>The fraction of targets reached, over all runs and instances.</source>
            <translation>在所有运行和实例上已达到的目标所占比例。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>The mean ranks over the instances, and which of them differ.</source>
            <translation>各实例上的平均秩，以及哪些存在差异。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>Time to target</source>
            <translation>达标时间</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>against evaluations</source>
            <translation>按评价次数</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>against steps</source>
            <translation>按步数</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>against time</source>
            <translation>按时间</translation>
        </message>
        <message>
            <location filename="../../gui/compare/results_panel.py"/>
            <source>{instance}: {verdict}</source>
            <translation>{instance}：{verdict}</translation>
        </message>
        <message>
            <location filename="../../gui/compare/run_comparison_page.py"/>
            <source>&amp;Fit</source>
            <translation>适应窗口(&amp;F)</translation>
        </message>
        <message>
            <location filename="../../gui/compare/run_comparison_page.py"/>
            <source>At most {count} runs fit here. Delete some to add others.</source>
            <translation>这里最多容纳 {count} 次运行。请先删除一些再添加。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/run_comparison_page.py"/>
            <source>Checking…</source>
            <translation>正在检查…</translation>
        </message>
        <message>
            <location filename="../../gui/compare/run_comparison_page.py"/>
            <source>Cost</source>
            <translation>目标函数值</translation>
        </message>
        <message>
            <location filename="../../gui/compare/run_comparison_page.py"/>
            <source>Costs of different instances are not compared.</source>
            <translation>不同实例的目标函数值不作比较。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/run_comparison_page.py"/>
            <source>Only among runs of the same instance.</source>
            <translation>仅在同一实例的运行之间排名。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/run_comparison_page.py"/>
            <source>Only the settings that differ are listed.</source>
            <translation>只列出有差异的设置。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/run_comparison_page.py"/>
            <source>Rank</source>
            <translation>排名</translation>
        </message>
        <message>
            <location filename="../../gui/compare/run_comparison_page.py"/>
            <source>Run</source>
            <translation>运行</translation>
        </message>
        <message>
            <location filename="../../gui/compare/run_comparison_page.py"/>
            <source>Runs side by side</source>
            <translation>运行并排对比</translation>
        </message>
        <message>
            <location filename="../../gui/compare/run_comparison_page.py"/>
            <source>Select runs in any tab's table, and press Send to Compare.</source>
            <translation>在任一标签页的表格中选中运行，再点“发送到对比”。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/run_comparison_page.py"/>
            <source>Status</source>
            <translation>状态</translation>
        </message>
        <message>
            <location filename="../../gui/compare/run_comparison_page.py"/>
            <source>The first {count} checked solutions are drawn.</source>
            <translation>只绘制勾选的前 {count} 个解。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/run_comparison_page.py"/>
            <source>Zoom &amp;in</source>
            <translation>放大(&amp;I)</translation>
        </message>
        <message>
            <location filename="../../gui/compare/run_comparison_page.py"/>
            <source>Zoom &amp;out</source>
            <translation>缩小(&amp;O)</translation>
        </message>
        <message>
            <location filename="../../gui/compare/run_page.py"/>
            <source>&amp;Open…</source>
            <translation>打开(&amp;O)…</translation>
        </message>
        <message>
            <location filename="../../gui/compare/run_page.py"/>
            <source>Progress</source>
            <translation>进度</translation>
        </message>
        <message>
            <location filename="../../gui/compare/run_page.py"/>
            <source>Sto&amp;p</source>
            <translation>停止(&amp;P)</translation>
        </message>
        <message>
            <location filename="../../gui/compare/solution_grid.py"/>
            <source>against {name}</source>
            <translation>对比 {name}</translation>
        </message>
        <message>
            <location filename="../../gui/compare/sweep_editor.py"/>
            <source>Choose a parameter…</source>
            <translation>选择参数…</translation>
        </message>
        <message>
            <location filename="../../gui/compare/sweep_editor.py"/>
            <source>Parameter to sweep</source>
            <translation>要扫描的参数</translation>
        </message>
        <message>
            <location filename="../../gui/compare/sweep_editor.py"/>
            <source>Values to try</source>
            <translation>要尝试的取值</translation>
        </message>
        <message>
            <location filename="../../gui/compare/sweep_editor.py"/>
            <source>comma-separated values</source>
            <translation>各取值，用英文逗号分隔</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tab.py"/>
            <source>Experiment</source>
            <translation>实验</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tab.py"/>
            <source>Tune</source>
            <translation>调参</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_form.py"/>
            <source>'{key}' is swept twice. List its values once.</source>
            <translation>“{key}”被扫描了两次。请只列一次它的取值。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_form.py"/>
            <source>LOW:HIGH, or values with commas</source>
            <translation>下限:上限，或用逗号分隔的取值</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_form.py"/>
            <source>Preset</source>
            <translation>预设</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_form.py"/>
            <source>Ranges</source>
            <translation>范围</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_page.py"/>
            <source>&amp;Save tuning</source>
            <translation>保存调参(&amp;S)</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_page.py"/>
            <source>Save tuning &amp;as…</source>
            <translation>调参另存为(&amp;A)…</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_page.py"/>
            <source>The tuning has {count} runs that are not saved. Save them?</source>
            <translation>调参中有 {count} 次运行尚未保存。是否保存？</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_page.py"/>
            <source>Tuning</source>
            <translation>调参</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_results.py"/>
            <source>Apply the winner</source>
            <translation>应用优胜配置</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_results.py"/>
            <source>By parameter</source>
            <translation>按参数</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_results.py"/>
            <source>Choose an algorithm and the ranges of its parameters, then press Start. The best configuration found is then tested against the default.</source>
            <translation>选择算法及其参数范围，然后按“开始”。找到的最佳配置随后会与默认配置进行检验比较。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_results.py"/>
            <source>Importance</source>
            <translation>重要性</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_results.py"/>
            <source>In order</source>
            <translation>按顺序</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_results.py"/>
            <source>Load its parameters in the problem's tab.</source>
            <translation>在该问题的标签页中载入它的参数。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_results.py"/>
            <source>Parameter</source>
            <translation>参数</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_results.py"/>
            <source>Parameters</source>
            <translation>参数</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_results.py"/>
            <source>Save as preset…</source>
            <translation>保存为预设…</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_results.py"/>
            <source>Saved the preset '{name}'.</source>
            <translation>已保存预设“{name}”。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_results.py"/>
            <source>The winner meets the default after the search and the race.</source>
            <translation>搜索和淘汰赛结束后，优胜配置将与默认配置比较。</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_results.py"/>
            <source>Trials</source>
            <translation>试验</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_results.py"/>
            <source>Validation</source>
            <translation>验证</translation>
        </message>
        <message>
            <location filename="../../gui/compare/tune_results.py"/>
            <source>Waiting for the first runs…</source>
            <translation>正在等待最初的运行结果…</translation>
        </message>
        <message>
            <location filename="../../gui/export/canvas_editor.py"/>
            <source>Background</source>
            <translation>背景</translation>
        </message>
        <message>
            <location filename="../../gui/export/canvas_editor.py"/>
            <source>The picture has the size of the view. For a larger one, maximise the view first.</source>
            <translation>图片与视图大小相同。如需更大的图片，请先将视图最大化。</translation>
        </message>
        <message>
            <location filename="../../gui/export/canvas_editor.py"/>
            <source>Title</source>
            <translation>标题</translation>
        </message>
        <message>
            <location filename="../../gui/export/figure_dialog.py"/>
            <source>Copy picture</source>
            <translation>复制图片</translation>
        </message>
        <message>
            <location filename="../../gui/export/figure_dialog.py"/>
            <source>PDF drawing</source>
            <translation>PDF 图形</translation>
        </message>
        <message>
            <location filename="../../gui/export/figure_dialog.py"/>
            <source>PNG image</source>
            <translation>PNG 图像</translation>
        </message>
        <message>
            <location filename="../../gui/export/figure_dialog.py"/>
            <source>Preview</source>
            <translation>预览</translation>
        </message>
        <message>
            <location filename="../../gui/export/figure_dialog.py"/>
            <source>SVG drawing</source>
            <translation>SVG 图形</translation>
        </message>
        <message>
            <location filename="../../gui/export/figure_dialog.py"/>
            <source>SVG, PDF, or PNG of {width} × {height} pixels</source>
            <translation>SVG、PDF，或 {width} × {height} 像素的 PNG</translation>
        </message>
        <message>
            <location filename="../../gui/export/figure_dialog.py"/>
            <source>Save a picture</source>
            <translation>保存图片</translation>
        </message>
        <message>
            <location filename="../../gui/export/figure_dialog.py"/>
            <source>Save…</source>
            <translation>保存…</translation>
        </message>
        <message>
            <location filename="../../gui/export/figure_dialog.py"/>
            <source>The picture is on the clipboard.</source>
            <translation>图片已复制到剪贴板。</translation>
        </message>
        <message>
            <location filename="../../gui/export/figures.py"/>
            <source>Plot</source>
            <translation>图表</translation>
        </message>
        <message>
            <location filename="../../gui/export/image_actions.py"/>
            <source>&amp;Copy a picture</source>
            <translation>复制图片(&amp;C)</translation>
        </message>
        <message>
            <location filename="../../gui/export/image_actions.py"/>
            <source>Save a p&amp;icture</source>
            <translation>保存图片(&amp;I)</translation>
        </message>
        <message>
            <location filename="../../gui/export/image_actions.py"/>
            <source>Save picture…</source>
            <translation>保存图片…</translation>
        </message>
        <message>
            <location filename="../../gui/export/notification.py"/>
            <source>Exported {file}.</source>
            <translation>已导出 {file}。</translation>
        </message>
        <message>
            <location filename="../../gui/export/notification.py"/>
            <source>Show it</source>
            <translation>查看</translation>
        </message>
        <message>
            <location filename="../../gui/export/page_output.py"/>
            <source>Cannot open the printer or output file. Select another one.</source>
            <translation>无法打开打印机或输出文件。请另选一个。</translation>
        </message>
        <message>
            <location filename="../../gui/export/page_writer.py"/>
            <source>{title}  ·  page {number}</source>
            <translation>{title}  ·  第 {number} 页</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Column width</source>
            <translation>单栏宽度</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Dark</source>
            <translation>深色</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Double-click to rename</source>
            <translation>双击可重命名</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Height</source>
            <translation>高度</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Legend</source>
            <translation>图例</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Light</source>
            <translation>浅色</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Line width</source>
            <translation>线宽</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Log</source>
            <translation>对数</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Note</source>
            <translation>注释</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Other</source>
            <translation>其他</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Page width</source>
            <translation>通栏宽度</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Row labels</source>
            <translation>行标签</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Series</source>
            <translation>数据系列</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Size</source>
            <translation>大小</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Slide, 16:9</source>
            <translation>幻灯片，16:9</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Slide, 4:3</source>
            <translation>幻灯片，4:3</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Text size</source>
            <translation>字号</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Untick a series to leave it out. Double-click it to edit its name.</source>
            <translation>取消勾选可略去该系列，双击可修改其名称。</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Width</source>
            <translation>宽度</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>X axis</source>
            <translation>横轴</translation>
        </message>
        <message>
            <location filename="../../gui/export/plot_editor.py"/>
            <source>Y axis</source>
            <translation>纵轴</translation>
        </message>
        <message>
            <location filename="../../gui/export/printing.py"/>
            <source>Sheet for</source>
            <translation>单据</translation>
        </message>
        <message>
            <location filename="../../gui/export/printing.py"/>
            <source>Summary</source>
            <translation>合计</translation>
        </message>
        <message>
            <location filename="../../gui/export/printing.py"/>
            <source>Trip {number}</source>
            <translation>第 {number} 趟</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_controller.py"/>
            <source>&amp;Paste a table</source>
            <translation>粘贴表格(&amp;P)</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_controller.py"/>
            <source>&amp;Paste code</source>
            <translation>粘贴代码(&amp;P)</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_controller.py"/>
            <source>Attach &amp;distances…</source>
            <translation>附加距离(&amp;D)…</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_controller.py"/>
            <source>Distances between these locations</source>
            <translation>这些地点之间的距离</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_controller.py"/>
            <source>Import a table</source>
            <translation>导入表格</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_controller.py"/>
            <source>Import with a pre&amp;view…</source>
            <translation>预览并导入(&amp;V)…</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_controller.py"/>
            <source>Last time you worked on {file}.</source>
            <translation>上次处理的是 {file}。</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_controller.py"/>
            <source>Open</source>
            <translation>打开</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_controller.py"/>
            <source>Pasted code</source>
            <translation>粘贴的代码</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_controller.py"/>
            <source>Pasted table</source>
            <translation>粘贴的表格</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_controller.py"/>
            <source>Problems and workspaces</source>
            <translation>问题和工作区</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_controller.py"/>
            <source>Reopen it</source>
            <translation>重新打开</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_controller.py"/>
            <source>Reset corrections</source>
            <translation>重置更正</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_controller.py"/>
            <source>Tables</source>
            <translation>表格</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_controller.py"/>
            <source>The distances are now those of {file}.</source>
            <translation>现已改用 {file} 中的距离。</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_controller.py"/>
            <source>There is no table to paste. Copy its cells first.</source>
            <translation>没有可粘贴的表格。请先复制单元格。</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_controller.py"/>
            <source>This file has changed, so your earlier corrections are not applied: {list}.</source>
            <translation>此文件已改变，因此未应用之前的更正：{list}。</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_controller.py"/>
            <source>Your earlier corrections are applied: {list}.</source>
            <translation>已应用之前的更正：{list}。</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_flow.py"/>
            <source>Preview…</source>
            <translation>预览…</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_flow.py"/>
            <source>The file is read.</source>
            <translation>文件已读取。</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_flow.py"/>
            <source>Use shortest paths</source>
            <translation>使用最短路径</translation>
        </message>
        <message>
            <location filename="../../gui/importing/import_result.py"/>
            <source>Open as</source>
            <translation>打开为</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>Arabic (Windows-1256)</source>
            <translation>阿拉伯文（Windows-1256）</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>Baltic (Windows-1257)</source>
            <translation>波罗的海文（Windows-1257）</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>Central European (Windows-1250)</source>
            <translation>中欧文（Windows-1250）</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>Choose a file of distances…</source>
            <translation>选择距离文件…</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>Cyrillic (Windows-1251)</source>
            <translation>西里尔文（Windows-1251）</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>Encoding</source>
            <translation>字符编码</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>Greek (Windows-1253)</source>
            <translation>希腊文（Windows-1253）</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>Hebrew (Windows-1255)</source>
            <translation>希伯来文（Windows-1255）</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>Japanese (Shift JIS)</source>
            <translation>日文（Shift JIS）</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>Korean (EUC-KR)</source>
            <translation>韩文（EUC-KR）</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>Name</source>
            <translation>名称</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>Sheet</source>
            <translation>工作表</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>Simplified Chinese (GBK)</source>
            <translation>简体中文（GBK）</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>The file</source>
            <translation>文件</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>Traditional Chinese (Big5)</source>
            <translation>繁体中文（Big5）</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>Turkish (Windows-1254)</source>
            <translation>土耳其文（Windows-1254）</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>Western (DOS)</source>
            <translation>西欧文（DOS）</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>Western (Mac)</source>
            <translation>西欧文（Mac）</translation>
        </message>
        <message>
            <location filename="../../gui/importing/options_panel.py"/>
            <source>Western (Windows-1252)</source>
            <translation>西欧文（Windows-1252）</translation>
        </message>
        <message>
            <location filename="../../gui/importing/preview.py"/>
            <source>Attach</source>
            <translation>附加</translation>
        </message>
        <message>
            <location filename="../../gui/importing/preview.py"/>
            <source>Corrections: {list}</source>
            <translation>更正：{list}</translation>
        </message>
        <message>
            <location filename="../../gui/importing/preview.py"/>
            <source>Import {file}</source>
            <translation>导入 {file}</translation>
        </message>
        <message>
            <location filename="../../gui/importing/preview_table.py"/>
            <source>Ambiguous</source>
            <translation>有歧义</translation>
        </message>
        <message>
            <location filename="../../gui/importing/preview_table.py"/>
            <source>Evidence</source>
            <translation>依据</translation>
        </message>
        <message>
            <location filename="../../gui/importing/preview_table.py"/>
            <source>Parsed table</source>
            <translation>读取到的表格</translation>
        </message>
        <message>
            <location filename="../../gui/importing/preview_table.py"/>
            <source>Role</source>
            <translation>含义</translation>
        </message>
        <message>
            <location filename="../../gui/importing/preview_table.py"/>
            <source>Role of column {number}</source>
            <translation>第 {number} 列的含义</translation>
        </message>
        <message>
            <location filename="../../gui/importing/preview_table.py"/>
            <source>There is no table to show.</source>
            <translation>没有可显示的表格。</translation>
        </message>
        <message>
            <location filename="../../gui/importing/preview_table.py"/>
            <source>Unit</source>
            <translation>单位</translation>
        </message>
        <message>
            <location filename="../../gui/importing/preview_table.py"/>
            <source>no role</source>
            <translation>未指定</translation>
        </message>
        <message>
            <location filename="../../gui/importing/question_panel.py"/>
            <source>{header} (column {number})</source>
            <translation>{header}（第 {number} 列）</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/boltzmann.py"/>
            <source>Acceptance probability</source>
            <translation>接受概率</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/boltzmann.py"/>
            <source>Boltzmann (dashed): {lower} and {upper}</source>
            <translation>玻尔兹曼分布（虚线）：{lower}、{upper}</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/boltzmann.py"/>
            <source>Energy increase ΔE</source>
            <translation>能量增量 ΔE</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/boltzmann.py"/>
            <source>Fraction of time in each state</source>
            <translation>处于各状态的时间占比</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/boltzmann.py"/>
            <source>Moves</source>
            <translation>移动</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/boltzmann.py"/>
            <source>The chain: {lower} and {upper}</source>
            <translation>链的采样：{lower}、{upper}</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/help_dock.py"/>
            <source>Close</source>
            <translation>关闭</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/help_dock.py"/>
            <source>Help</source>
            <translation>帮助</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/help_dock.py"/>
            <source>Lesson {number} of {count}</source>
            <translation>第 {number} 课（共 {count} 课）</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/help_dock.py"/>
            <source>Next lesson</source>
            <translation>下一课</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/help_dock.py"/>
            <source>Previous lesson</source>
            <translation>上一课</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/help_page.py"/>
            <source>, </source>
            <translation>，</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/help_page.py"/>
            <source>Choices: {choices}</source>
            <translation>可选：{choices}</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/help_page.py"/>
            <source>Default: {value}</source>
            <translation>默认：{value}</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/help_page.py"/>
            <source>Presets</source>
            <translation>预设</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/help_page.py"/>
            <source>Range: {limits}</source>
            <translation>范围：{limits}</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/help_page.py"/>
            <source>Settings</source>
            <translation>设置</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/help_page.py"/>
            <source>Used when {name} is: {values}</source>
            <translation>仅当“{name}”为以下取值时有效：{values}</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/help_page.py"/>
            <source>above {limit}</source>
            <translation>大于 {limit}</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/help_page.py"/>
            <source>at least {limit}</source>
            <translation>不小于 {limit}</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/help_page.py"/>
            <source>at most {limit}</source>
            <translation>不大于 {limit}</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/help_page.py"/>
            <source>below {limit}</source>
            <translation>小于 {limit}</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/lesson_page.py"/>
            <source>Show the answer</source>
            <translation>显示答案</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/lesson_page.py"/>
            <source>Try it</source>
            <translation>试一试</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/menu.py"/>
            <source>&amp;Learn</source>
            <translation>学习(&amp;L)</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/menu.py"/>
            <source>About this algorith&amp;m</source>
            <translation>关于此算法(&amp;M)</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/menu.py"/>
            <source>New to these algorithms? The Learn menu has short lessons.</source>
            <translation>初次接触这些算法？“学习”菜单中有多节简短的课程。</translation>
        </message>
        <message>
            <location filename="../../gui/lessons/menu.py"/>
            <source>Start lesson 1</source>
            <translation>开始第 1 课</translation>
        </message>
        <message>
            <location filename="../../gui/map/ant_layers.py"/>
            <source>Chosen</source>
            <translation>选中</translation>
        </message>
        <message>
            <location filename="../../gui/map/ant_layers.py"/>
            <source>Evaporated</source>
            <translation>已挥发</translation>
        </message>
        <message>
            <location filename="../../gui/map/ant_layers.py"/>
            <source>Largest deposits</source>
            <translation>释放最多的路径</translation>
        </message>
        <message>
            <location filename="../../gui/map/ant_layers.py"/>
            <source>Options</source>
            <translation>候选项</translation>
        </message>
        <message>
            <location filename="../../gui/map/ant_layers.py"/>
            <source>Path so far</source>
            <translation>已走路径</translation>
        </message>
        <message>
            <location filename="../../gui/map/ant_layers.py"/>
            <source>Strongest trails</source>
            <translation>信息素最浓的路径</translation>
        </message>
        <message>
            <location filename="../../gui/map/basemap.py"/>
            <source>{degrees}° E</source>
            <translation>东经 {degrees}°</translation>
        </message>
        <message>
            <location filename="../../gui/map/basemap.py"/>
            <source>{degrees}° N</source>
            <translation>北纬 {degrees}°</translation>
        </message>
        <message>
            <location filename="../../gui/map/basemap.py"/>
            <source>{degrees}° S</source>
            <translation>南纬 {degrees}°</translation>
        </message>
        <message>
            <location filename="../../gui/map/basemap.py"/>
            <source>{degrees}° W</source>
            <translation>西经 {degrees}°</translation>
        </message>
        <message>
            <location filename="../../gui/map/basemap.py"/>
            <source>{length} km</source>
            <translation>{length} 公里</translation>
        </message>
        <message>
            <location filename="../../gui/map/basemap.py"/>
            <source>{length} m</source>
            <translation>{length} 米</translation>
        </message>
        <message>
            <location filename="../../gui/map/canvas.py"/>
            <source>Layout only: these positions are estimated from the distances.</source>
            <translation>仅为示意：这些位置是根据距离推算的。</translation>
        </message>
        <message>
            <location filename="../../gui/map/canvas.py"/>
            <source>Map</source>
            <translation>地图</translation>
        </message>
        <message>
            <location filename="../../gui/map/canvas.py"/>
            <source>Thinned: one edge in {count} is drawn.</source>
            <translation>已抽稀：每 {count} 条边只画一条。</translation>
        </message>
        <message>
            <location filename="../../gui/map/editable_map.py"/>
            <source>Click the background to add a location, and a location to select it. Drag a location to move it, or the background to pan; Shift and drag selects an area, and the wheel zooms. By keyboard: N and P select the next and previous location, the arrows move it, A adds one in the centre and Delete removes it.</source>
            <translation>单击空白处添加地点，单击地点将其选中。拖动地点可移动它，拖动空白处可平移；按住 Shift 拖动可框选，滚轮可缩放。键盘操作：N 和 P 选择下一个和上一个地点，方向键移动它，A 在中央添加一个，Delete 删除。</translation>
        </message>
        <message>
            <location filename="../../gui/map/renderer.py"/>
            <source>Added</source>
            <translation>新增</translation>
        </message>
        <message>
            <location filename="../../gui/map/renderer.py"/>
            <source>Edges that differ: {count}</source>
            <translation>不同的边：{count}</translation>
        </message>
        <message>
            <location filename="../../gui/map/renderer.py"/>
            <source>Removed</source>
            <translation>移除</translation>
        </message>
        <message>
            <location filename="../../gui/map/renderer.py"/>
            <source>Would be added</source>
            <translation>拟新增</translation>
        </message>
        <message>
            <location filename="../../gui/map/renderer.py"/>
            <source>Would be removed</source>
            <translation>拟移除</translation>
        </message>
        <message>
            <location filename="../../gui/map/view.py"/>
            <source>Deleting…</source>
            <translation>正在删除…</translation>
        </message>
        <message>
            <location filename="../../gui/map/view.py"/>
            <source>Fit</source>
            <translation>适应窗口</translation>
        </message>
        <message>
            <location filename="../../gui/map/view.py"/>
            <source>How to edit</source>
            <translation>如何编辑</translation>
        </message>
        <message>
            <location filename="../../gui/map/view.py"/>
            <source>Select all</source>
            <translation>全选</translation>
        </message>
        <message>
            <location filename="../../gui/models/compare_model.py"/>
            <source>All algorithms</source>
            <translation>所有算法</translation>
        </message>
        <message>
            <location filename="../../gui/models/compare_runs.py"/>
            <source>Start</source>
            <translation>起始</translation>
        </message>
        <message>
            <location filename="../../gui/models/compare_runs.py"/>
            <source>generated</source>
            <translation>自行生成</translation>
        </message>
        <message>
            <location filename="../../gui/models/compare_runs.py"/>
            <source>specified</source>
            <translation>给定</translation>
        </message>
        <message>
            <location filename="../../gui/models/compare_runs.py"/>
            <source>{name} allowed</source>
            <translation>{name}上限</translation>
        </message>
        <message>
            <location filename="../../gui/models/compare_runs.py"/>
            <source>{rank} of {count}</source>
            <translation>{rank} / {count}</translation>
        </message>
        <message>
            <location filename="../../gui/models/compare_state.py"/>
            <source>A saved run is damaged: {cause}.</source>
            <translation>保存的某次运行已损坏：{cause}。</translation>
        </message>
        <message>
            <location filename="../../gui/models/compare_state.py"/>
            <source>it is not an object</source>
            <translation>它不是 JSON 对象</translation>
        </message>
        <message>
            <location filename="../../gui/models/formatting.py"/>
            <source>1 step</source>
            <translation>1 步</translation>
        </message>
        <message>
            <location filename="../../gui/models/formatting.py"/>
            <source>Feasible</source>
            <translation>可行</translation>
        </message>
        <message>
            <location filename="../../gui/models/formatting.py"/>
            <source>None found</source>
            <translation>未找到</translation>
        </message>
        <message>
            <location filename="../../gui/models/formatting.py"/>
            <source>Optimal, as another run proved</source>
            <translation>最优（由另一次运行证明）</translation>
        </message>
        <message>
            <location filename="../../gui/models/formatting.py"/>
            <source>Proved infeasible</source>
            <translation>已证明不可行</translation>
        </message>
        <message>
            <location filename="../../gui/models/formatting.py"/>
            <source>Proved optimal</source>
            <translation>已证明最优</translation>
        </message>
        <message>
            <location filename="../../gui/models/formatting.py"/>
            <source>Run {number}: {description}</source>
            <translation>运行 {number}：{description}</translation>
        </message>
        <message>
            <location filename="../../gui/models/formatting.py"/>
            <source>Stopped</source>
            <translation>已停止</translation>
        </message>
        <message>
            <location filename="../../gui/models/formatting.py"/>
            <source>from an initial solution</source>
            <translation>从给定的初始解开始</translation>
        </message>
        <message>
            <location filename="../../gui/models/formatting.py"/>
            <source>off</source>
            <translation>关</translation>
        </message>
        <message>
            <location filename="../../gui/models/formatting.py"/>
            <source>on</source>
            <translation>开</translation>
        </message>
        <message>
            <location filename="../../gui/models/formatting.py"/>
            <source>{count} {steps}</source>
            <translation>{count} {steps}</translation>
        </message>
        <message>
            <location filename="../../gui/models/formatting.py"/>
            <source>{percent}% from {reference}</source>
            <translation>与{reference}相差 {percent}%</translation>
        </message>
        <message>
            <location filename="../../gui/models/formatting.py"/>
            <source>{requested}: {selected}</source>
            <translation>{requested}：{selected}</translation>
        </message>
        <message>
            <location filename="../../gui/models/formatting.py"/>
            <source>{seconds} s</source>
            <translation>{seconds} 秒</translation>
        </message>
        <message>
            <location filename="../../gui/models/run_controller.py"/>
            <source>Compiled code cannot be interrupted. It may use a core until you quit.</source>
            <translation>已编译的代码无法中断，它可能一直占用一个核心，直到退出程序。</translation>
        </message>
        <message>
            <location filename="../../gui/models/run_controller.py"/>
            <source>The code was interrupted here.</source>
            <translation>代码在此处被中断。</translation>
        </message>
        <message>
            <location filename="../../gui/models/tab_model.py"/>
            <source>Interrupt the code</source>
            <translation>中断代码</translation>
        </message>
        <message>
            <location filename="../../gui/models/tab_model.py"/>
            <source>Read from {file}.</source>
            <translation>读自 {file}。</translation>
        </message>
        <message>
            <location filename="../../gui/models/tab_model.py"/>
            <source>Starts from a saved solution</source>
            <translation>从保存的解开始</translation>
        </message>
        <message>
            <location filename="../../gui/models/tab_model.py"/>
            <source>Starts from the result of run {number}</source>
            <translation>从运行 {number} 的结果开始</translation>
        </message>
        <message>
            <location filename="../../gui/models/tab_model.py"/>
            <source>Starts where run {number} started</source>
            <translation>从运行 {number} 的起点开始</translation>
        </message>
        <message>
            <location filename="../../gui/models/tab_model.py"/>
            <source>The run ends when the code returns. If you interrupt it, the run has no result.</source>
            <translation>代码返回后运行才会结束。若中断代码，本次运行将没有结果。</translation>
        </message>
        <message>
            <location filename="../../gui/models/worker.py"/>
            <source>The code raised {exception}.</source>
            <translation>代码引发了 {exception}。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/algorithm_panel.py"/>
            <source>Clear initial solution</source>
            <translation>清除初始解</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/display_controller.py"/>
            <source>Best so far</source>
            <translation>目前最优</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/display_controller.py"/>
            <source>Best {cost} after {steps}</source>
            <translation>{steps}之后，最优为 {cost}</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/display_controller.py"/>
            <source>Compiling this algorithm, which happens only once. The run starts next.</source>
            <translation>正在编译此算法，只需编译一次。随后即开始运行。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/display_controller.py"/>
            <source>Not solved yet.</source>
            <translation>尚未求解。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/display_controller.py"/>
            <source>Paused</source>
            <translation>已暂停</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/display_controller.py"/>
            <source>Running the code…</source>
            <translation>正在执行代码…</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/display_controller.py"/>
            <source>Starting…</source>
            <translation>正在启动…</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/explanation.py"/>
            <source>Finish this ant</source>
            <translation>让这只蚂蚁走完</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/explanation.py"/>
            <source>Press Step to take one step and see here what it did, and why.</source>
            <translation>点“单步”执行一步，这里会说明它做了什么以及为什么。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/export_actions.py"/>
            <source>&amp;Print…</source>
            <translation>打印(&amp;P)…</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/export_actions.py"/>
            <source>A run that is stopped or limited by time cannot be repeated exactly.</source>
            <translation>被手动停止或受时间限制的运行无法精确复现。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/export_actions.py"/>
            <source>Animation</source>
            <translation>动画</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/export_actions.py"/>
            <source>Copied: {command}</source>
            <translation>已复制：{command}</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/export_actions.py"/>
            <source>Copy as co&amp;mmand</source>
            <translation>复制为命令(&amp;M)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/export_actions.py"/>
            <source>Data that was not in a file has been saved to the path in the command.</source>
            <translation>原先不在文件中的数据已另行保存，位置见命令。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/export_actions.py"/>
            <source>Drawing…</source>
            <translation>正在绘制…</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/export_actions.py"/>
            <source>History of the run</source>
            <translation>运行历史</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/export_actions.py"/>
            <source>Pages to print</source>
            <translation>打印页</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/export_actions.py"/>
            <source>Result with its settings</source>
            <translation>结果及其设置</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/export_actions.py"/>
            <source>The pages have gone to the printer.</source>
            <translation>页面已发送到打印机。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/export_actions.py"/>
            <source>There is no solution to print yet. Press Run first.</source>
            <translation>还没有可打印的解。请先按“运行”。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/export_actions.py"/>
            <source>This solution was read from a file, so no command repeats it.</source>
            <translation>此解读自文件，因此没有命令可以复现它。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/export_actions.py"/>
            <source>{file} cannot be written: {cause}.</source>
            <translation>无法写入 {file}：{cause}。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/file_actions.py"/>
            <source>&amp;Generate…</source>
            <translation>生成(&amp;G)…</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/file_actions.py"/>
            <source>&amp;Save problem</source>
            <translation>保存问题(&amp;S)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/file_actions.py"/>
            <source>E&amp;xamples</source>
            <translation>示例(&amp;X)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/file_actions.py"/>
            <source>Open a so&amp;lution…</source>
            <translation>打开解(&amp;L)…</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/file_actions.py"/>
            <source>Open a solution</source>
            <translation>打开解</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/file_actions.py"/>
            <source>Save problem &amp;as…</source>
            <translation>问题另存为(&amp;A)…</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/file_actions.py"/>
            <source>Solutions</source>
            <translation>解</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generate_dialog.py"/>
            <source>Generate</source>
            <translation>生成</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generate_dialog.py"/>
            <source>Generating…</source>
            <translation>正在生成…</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/breeding_view.py"/>
            <source>All {count}</source>
            <translation>全部 {count} 个</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/breeding_view.py"/>
            <source>Click or drag here to see other genes.</source>
            <translation>点击或拖动此处可查看其他基因。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/breeding_view.py"/>
            <source>Gene</source>
            <translation>基因</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/breeding_view.py"/>
            <source>Gene {number}: {value}</source>
            <translation>基因 {number}：{value}</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/breeding_view.py"/>
            <source>Parents and offspring</source>
            <translation>父代与子代</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/individual_table.py"/>
            <source>A star marks the elite.</source>
            <translation>星号表示精英。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/individual_table.py"/>
            <source>Fitness</source>
            <translation>适应值</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/individual_table.py"/>
            <source>Genes</source>
            <translation>基因</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/individual_table.py"/>
            <source>No.</source>
            <translation>编号</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/individual_table.py"/>
            <source>Parents</source>
            <translation>父代</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/individual_table.py"/>
            <source>Population</source>
            <translation>种群</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/individual_table.py"/>
            <source>Selection</source>
            <translation>选择</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/individual_table.py"/>
            <source>Survives</source>
            <translation>保留</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/individual_table.py"/>
            <source>The probability of being drawn as a parent, at the start of the generation.</source>
            <translation>本代开始时被选为父代的概率。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/individual_table.py"/>
            <source>The rank under rank selection, and otherwise the margin over the worst cost.</source>
            <translation>排序选择时为名次，否则为比最差目标函数值好出的幅度。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/individual_table.py"/>
            <source>offspring {number}</source>
            <translation>子代 {number}</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/individual_table.py"/>
            <source>yes</source>
            <translation>是</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/panel.py"/>
            <source>Offspring</source>
            <translation>子代</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/panel.py"/>
            <source>Only the first {count} are recorded.</source>
            <translation>只记录了前 {count} 个。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/generation/panel.py"/>
            <source>of {count}</source>
            <translation>共 {count} 个</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/open_list_view.py"/>
            <source>Next</source>
            <translation>下一个</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/open_list_view.py"/>
            <source>Open list</source>
            <translation>OPEN 表</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/open_list_view.py"/>
            <source>Open list after this step: the first {listed} of {count}</source>
            <translation>此步之后的 OPEN 表：{count} 个节点中的前 {listed} 个</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/open_list_view.py"/>
            <source>Open list after this step: {count}</source>
            <translation>此步之后的 OPEN 表：{count} 个节点</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/open_list_view.py"/>
            <source>Selected</source>
            <translation>已选中</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/open_list_view.py"/>
            <source>new</source>
            <translation>新增</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/plot_panel.py"/>
            <source>More plots</source>
            <translation>更多图表</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/plot_panel.py"/>
            <source>Show this plot: {plot}</source>
            <translation>显示此图：{plot}</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/plot_panel.py"/>
            <source>This algorithm has nothing to plot.</source>
            <translation>此算法没有可绘制的图表。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/preset_row.py"/>
            <source>Choosing a preset sets every field below.</source>
            <translation>选择预设会设置下面的所有字段。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/preset_row.py"/>
            <source>Delete the preset '{name}'?</source>
            <translation>删除预设“{name}”？</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/preset_row.py"/>
            <source>Delete this preset</source>
            <translation>删除此预设</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/pseudocode_view.py"/>
            <source>Pseudocode</source>
            <translation>伪代码</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/run_actions.py"/>
            <source>Compare &amp;all algorithms</source>
            <translation>对比所有算法(&amp;A)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/run_actions.py"/>
            <source>Rest&amp;ore settings</source>
            <translation>恢复设置(&amp;O)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/run_actions.py"/>
            <source>Send to &amp;Compare</source>
            <translation>发送到对比(&amp;C)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/run_actions.py"/>
            <source>Start from t&amp;his run</source>
            <translation>从此结果开始(&amp;H)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/run_columns.py"/>
            <source>Gap</source>
            <translation>差距</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/run_columns.py"/>
            <source>It was stopped or limited by time, so it cannot be repeated exactly.</source>
            <translation>它被手动停止或受时间限制，因此无法精确复现。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/run_toolbar.py"/>
            <source>&amp;Faster</source>
            <translation>加快(&amp;F)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/run_toolbar.py"/>
            <source>&amp;Pause</source>
            <translation>暂停(&amp;P)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/run_toolbar.py"/>
            <source>&amp;Resume</source>
            <translation>继续(&amp;R)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/run_toolbar.py"/>
            <source>&amp;Run</source>
            <translation>运行(&amp;R)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/run_toolbar.py"/>
            <source>&amp;Stop</source>
            <translation>停止(&amp;S)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/run_toolbar.py"/>
            <source>Full speed</source>
            <translation>全速</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/run_toolbar.py"/>
            <source>Minimum duration 3 s</source>
            <translation>至少持续 3 秒</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/run_toolbar.py"/>
            <source>S&amp;lower</source>
            <translation>减慢(&amp;L)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/run_toolbar.py"/>
            <source>S&amp;tep</source>
            <translation>单步(&amp;T)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/run_toolbar.py"/>
            <source>Speed</source>
            <translation>速度</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/run_toolbar.py"/>
            <source>The speed never changes the result. At 8 or less, each step is explained.</source>
            <translation>速度不会改变结果。每秒不超过 8 步时，每一步都有说明。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/run_toolbar.py"/>
            <source>{count} a second</source>
            <translation>每秒 {count} 步</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/sidebar_splitter.py"/>
            <source>&amp;Settings panel</source>
            <translation>设置面板(&amp;S)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/tab.py"/>
            <source>&amp;Delete</source>
            <translation>删除(&amp;D)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/tab.py"/>
            <source>&amp;Redo</source>
            <translation>重做(&amp;R)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/tab.py"/>
            <source>&amp;Undo</source>
            <translation>撤销(&amp;U)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/tab.py"/>
            <source>Back to the present one</source>
            <translation>回到当前问题</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/tab.py"/>
            <source>Each finished run stays here; tick runs to compare them in the plots.</source>
            <translation>完成的运行都保留在这里；勾选即可在图表中比较。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/tab.py"/>
            <source>How the file was read</source>
            <translation>文件的读取方式</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/tab.py"/>
            <source>Maximise or restore the view</source>
            <translation>最大化或还原视图</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/tab.py"/>
            <source>Maximise the &amp;view</source>
            <translation>最大化视图(&amp;V)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/tab.py"/>
            <source>Plots</source>
            <translation>图表</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/tab.py"/>
            <source>Run {number} solved an earlier problem, which is shown here.</source>
            <translation>运行 {number} 求解的是先前的问题，即这里所显示的。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/tab.py"/>
            <source>Select &amp;all</source>
            <translation>全选(&amp;A)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/tab.py"/>
            <source>Show the settings</source>
            <translation>显示设置</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/tab.py"/>
            <source>Starts from your own choice</source>
            <translation>从你选定的解开始</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/tab.py"/>
            <source>This step</source>
            <translation>本步说明</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/timeline.py"/>
            <source>&amp;Earlier frame</source>
            <translation>上一帧(&amp;E)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/timeline.py"/>
            <source>Drag to go back through the run.</source>
            <translation>拖动以回看运行过程。</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/timeline.py"/>
            <source>Later fra&amp;me</source>
            <translation>下一帧(&amp;M)</translation>
        </message>
        <message>
            <location filename="../../gui/problem_tab/timeline.py"/>
            <source>Timeline</source>
            <translation>时间轴</translation>
        </message>
        <message>
            <location filename="../../gui/problems/custom/code_document.py"/>
            <source>Reloaded {file}. Press Run to run it.</source>
            <translation>已重新载入 {file}。按“运行”即可执行。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/custom/code_panel.py"/>
            <source>Line {line}: {cause}</source>
            <translation>第 {line} 行：{cause}</translation>
        </message>
        <message>
            <location filename="../../gui/problems/custom/default_chart.py"/>
            <source>{count} of {size} are 1</source>
            <translation>{size} 个变量中有 {count} 个为 1</translation>
        </message>
        <message>
            <location filename="../../gui/problems/custom/picture.py"/>
            <source>draw_solution failed.</source>
            <translation>draw_solution 出错。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/custom/picture.py"/>
            <source>draw_solution is slow, so it draws when the run ends.</source>
            <translation>draw_solution 较慢，将在运行结束时绘制。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/custom/text_panels.py"/>
            <source>Copy</source>
            <translation>复制</translation>
        </message>
        <message>
            <location filename="../../gui/problems/custom/text_panels.py"/>
            <source>Output</source>
            <translation>输出</translation>
        </message>
        <message>
            <location filename="../../gui/problems/custom/text_panels.py"/>
            <source>Solution</source>
            <translation>解</translation>
        </message>
        <message>
            <location filename="../../gui/problems/custom/text_panels.py"/>
            <source>What the code prints appears here.</source>
            <translation>代码打印的内容显示在这里。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/custom/timed_function.py"/>
            <source>{name} took more than {seconds} s.</source>
            <translation>{name} 用时超过 {seconds} 秒。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/custom/view.py"/>
            <source>Code</source>
            <translation>代码</translation>
        </message>
        <message>
            <location filename="../../gui/problems/custom/view.py"/>
            <source>Load the file</source>
            <translation>载入文件</translation>
        </message>
        <message>
            <location filename="../../gui/problems/custom/view.py"/>
            <source>New</source>
            <translation>新建</translation>
        </message>
        <message>
            <location filename="../../gui/problems/custom/view.py"/>
            <source>Not saved in a file</source>
            <translation>尚未保存到文件</translation>
        </message>
        <message>
            <location filename="../../gui/problems/custom/view.py"/>
            <source>Save</source>
            <translation>保存</translation>
        </message>
        <message>
            <location filename="../../gui/problems/custom/view.py"/>
            <source>Show the code as well as the picture</source>
            <translation>同时显示代码和图形</translation>
        </message>
        <message>
            <location filename="../../gui/problems/custom/view.py"/>
            <source>The file has changed, and there are unsaved edits here.</source>
            <translation>文件已被修改，而这里也有未保存的修改。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/best_point.py"/>
            <source>Best point</source>
            <translation>最优点</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/best_point.py"/>
            <source>Copy the coordinates in full precision, separated by commas.</source>
            <translation>以完整精度复制坐标，用逗号分隔。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/best_point.py"/>
            <source>none yet</source>
            <translation>暂无</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/canvas.py"/>
            <source>A slice through the best point, or the centre before a run</source>
            <translation>过最优点的切片；运行前则过中心</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/canvas.py"/>
            <source>Best</source>
            <translation>最优</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/canvas.py"/>
            <source>Candidate</source>
            <translation>候选解</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/canvas.py"/>
            <source>Click to set the start</source>
            <translation>单击以设置起点</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/canvas.py"/>
            <source>Current</source>
            <translation>当前</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/canvas.py"/>
            <source>Others</source>
            <translation>其他</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/canvas.py"/>
            <source>Plot of the function</source>
            <translation>函数图像</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/canvas.py"/>
            <source>The formula is undefined everywhere in this plot.</source>
            <translation>公式在图中处处无定义。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/canvas.py"/>
            <source>The value against {x}</source>
            <translation>函数值随 {x} 的变化</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/canvas.py"/>
            <source>The value by {x} (X axis) and {y} (Y axis)</source>
            <translation>函数值随 {x}（横轴）和 {y}（纵轴）的变化</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/colour_bar.py"/>
            <source>Colours follow the rank, so the scale is not linear. Blank areas are undefined.</source>
            <translation>颜色按数值的排序分配，因此色标不是线性的。空白区域无定义。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/feasible_region.py"/>
            <source>Equality</source>
            <translation>等式约束</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/feasible_region.py"/>
            <source>Feasible integers</source>
            <translation>可行整数点</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/feasible_region.py"/>
            <source>Infeasible</source>
            <translation>不可行</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/feasible_region.py"/>
            <source>Integer {name}</source>
            <translation>{name} 取整数</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/formula_editor.py"/>
            <source>Add constraints, or make variables integers.</source>
            <translation>添加约束，或将变量设为整数。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/formula_editor.py"/>
            <source>Constraints</source>
            <translation>约束</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/formula_editor.py"/>
            <source>Equalities and inequalities, separated by semicolons or by new lines (Shift+Enter).</source>
            <translation>等式和不等式，用分号或换行（Shift+Enter）分隔。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/formula_editor.py"/>
            <source>Formula</source>
            <translation>公式</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/formula_editor.py"/>
            <source>Integer variables</source>
            <translation>整数变量</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/formula_editor.py"/>
            <source>Integers</source>
            <translation>整数</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/formula_editor.py"/>
            <source>Subject to</source>
            <translation>约束条件</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/formula_editor.py"/>
            <source>Such as 4x^2 + sin(pi y), or sum(x[i]^2, i=1..n). Press Enter to apply it.</source>
            <translation>例如 4x^2 + sin(pi y) 或 sum(x[i]^2, i=1..n)。按回车键应用。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/formula_editor.py"/>
            <source>The variables that take only whole values: x, y or x1..x5, or all.</source>
            <translation>只取整数值的变量：x, y 或 x1..x5，或 all（全部）。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/formula_editor.py"/>
            <source>none</source>
            <translation>无</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/view.py"/>
            <source>Follow</source>
            <translation>跟随</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/view.py"/>
            <source>How to write a formula</source>
            <translation>如何书写公式</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/view.py"/>
            <source>The initial point: one value per variable, separated by commas.</source>
            <translation>初始点：每个变量一个值，用英文逗号分隔。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/view.py"/>
            <source>Write x, y and z, or x1, x2 and so on, with + - * / ^, pi and e. Functions include sin, cos, tan, exp, log, sqrt, abs, floor, min and max. sum(x[i]^2, i=1..n) and prod run over an index. You can also paste a formula from Python, numpy, MATLAB, Excel or LaTeX.</source>
            <translation>变量写作 x、y、z，或 x1、x2 等，可使用 + - * / ^、pi 和 e。函数包括 sin、cos、tan、exp、log、sqrt、abs、floor、min 和 max。sum(x[i]^2, i=1..n) 和 prod 按下标求和、求积。也可以粘贴 Python、numpy、MATLAB、Excel 或 LaTeX 的公式。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/view.py"/>
            <source>Zoom in as the population converges.</source>
            <translation>随种群收敛自动放大。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/function/view.py"/>
            <source>click the plot</source>
            <translation>单击图像</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/board_field.py"/>
            <source>Type or paste the tiles row by row, with 0, _ or a dot as the blank.</source>
            <translation>逐行输入或粘贴数码，用 0、_ 或句点表示空格。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/play_bar.py"/>
            <source>Click a tile, or use the arrow keys.</source>
            <translation>单击数码，或使用方向键。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/play_bar.py"/>
            <source>Compiling, which happens only once…</source>
            <translation>正在编译，只需这一次…</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/play_bar.py"/>
            <source>Hint</source>
            <translation>提示</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/play_bar.py"/>
            <source>No hint was found.</source>
            <translation>没有找到提示。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/play_bar.py"/>
            <source>Restart</source>
            <translation>重来</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/play_bar.py"/>
            <source>Searching for a hint…</source>
            <translation>正在搜索提示…</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/play_bar.py"/>
            <source>Slide {tile}. Fewest moves left: {count}.</source>
            <translation>移动 {tile}。最少还需 {count} 步。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/play_bar.py"/>
            <source>Slide {tile}. Moves left this way: {count}.</source>
            <translation>移动 {tile}。照此走法还需 {count} 步。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/play_bar.py"/>
            <source>Solved!</source>
            <translation>完成！</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/play_bar.py"/>
            <source>Your moves: {count}</source>
            <translation>已走 {count} 步</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/playback.py"/>
            <source>Move of the solution</source>
            <translation>解的第几步</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/playback.py"/>
            <source>Move {count} of {total}</source>
            <translation>第 {count} / {total} 步</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/playback.py"/>
            <source>Next move</source>
            <translation>下一步</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/playback.py"/>
            <source>No moves to play</source>
            <translation>没有可播放的步骤</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/playback.py"/>
            <source>Play the solution</source>
            <translation>播放解</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/playback.py"/>
            <source>Previous move</source>
            <translation>上一步</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/playback.py"/>
            <source>The moves of a solution are listed here.</source>
            <translation>解的各步会列在这里。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/playback.py"/>
            <source>down</source>
            <translation>下</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/playback.py"/>
            <source>left</source>
            <translation>左</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/playback.py"/>
            <source>right</source>
            <translation>右</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/playback.py"/>
            <source>up</source>
            <translation>上</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/playback.py"/>
            <source>{number}.  Slide {tile} {direction}</source>
            <translation>{number}.  把 {tile} 向{direction}移</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/solvability_panel.py"/>
            <source>Board and goal differ in parity, which no move changes.</source>
            <translation>棋盘与目标的奇偶性不同，而任何移动都不改变奇偶性。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/solvability_panel.py"/>
            <source>Change to this goal, which the board can reach.</source>
            <translation>改用这个可以到达的目标。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/solvability_panel.py"/>
            <source>Goal: {name}</source>
            <translation>目标：{name}</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/solvability_panel.py"/>
            <source>Invalid board</source>
            <translation>棋盘无效</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/solvability_panel.py"/>
            <source>Solvable</source>
            <translation>有解</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/solvability_panel.py"/>
            <source>Swap {first} and {second}</source>
            <translation>交换 {first} 和 {second}</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/solvability_panel.py"/>
            <source>Swapping any two tiles changes the parity. These two help most.</source>
            <translation>交换任意两个数码都会改变奇偶性。交换这两个最有利。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/solvability_panel.py"/>
            <source>The Manhattan distance from start to goal is {count}.</source>
            <translation>从初始状态到目标的曼哈顿距离为 {count}。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/solvability_panel.py"/>
            <source>This board is the goal.</source>
            <translation>这个棋盘就是目标。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/solvability_panel.py"/>
            <source>Unsolvable</source>
            <translation>无解</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/toolbar.py"/>
            <source>Columns</source>
            <translation>列</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/toolbar.py"/>
            <source>Distance from the goal: exact for up to 9 cells, else an upper bound. Empty means random.</source>
            <translation>距目标的步数：不超过 9 格时恰为此数，更大时至多为此数。留空则随机。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/toolbar.py"/>
            <source>Edit</source>
            <translation>编辑</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/toolbar.py"/>
            <source>Moves to scramble</source>
            <translation>打乱的步数</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/toolbar.py"/>
            <source>Play</source>
            <translation>试玩</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/toolbar.py"/>
            <source>Rows</source>
            <translation>行</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/toolbar.py"/>
            <source>Scramble</source>
            <translation>打乱</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/toolbar.py"/>
            <source>Set up the start and the goal.</source>
            <translation>设置初始状态和目标状态。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/toolbar.py"/>
            <source>Solve the board yourself. The start stays as it is.</source>
            <translation>自己动手求解。初始状态保持不变。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/toolbar.py"/>
            <source>any</source>
            <translation>任意</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/toolbar.py"/>
            <source>moves</source>
            <translation>步</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/tree_canvas.py"/>
            <source>Closed node: g {g}, h {h}, f {f}</source>
            <translation>已扩展节点：g {g}，h {h}，f {f}</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/tree_canvas.py"/>
            <source>Open node: g {g}, h {h}, f {f}</source>
            <translation>待扩展节点：g {g}，h {h}，f {f}</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/tree_canvas.py"/>
            <source>Run or step through A*, greedy, uniform-cost or breadth-first search to see its tree.</source>
            <translation>运行或单步执行 A*、贪心、一致代价或宽度优先搜索，即可看到搜索树。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/tree_canvas.py"/>
            <source>Search tree</source>
            <translation>搜索树</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/tree_panel.py"/>
            <source>Closed nodes</source>
            <translation>已扩展节点</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/tree_panel.py"/>
            <source>Nodes: {count}. Scroll to zoom; click one to see it.</source>
            <translation>共 {count} 个节点。滚动可缩放，单击可查看。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/tree_panel.py"/>
            <source>Open nodes</source>
            <translation>待处理的节点</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/tree_panel.py"/>
            <source>Path</source>
            <translation>路径</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/tree_panel.py"/>
            <source>The first {count} of {total} nodes</source>
            <translation>共 {total} 个节点，显示前 {count} 个</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/tree_panel.py"/>
            <source>Zoom in</source>
            <translation>放大</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/tree_panel.py"/>
            <source>Zoom out</source>
            <translation>缩小</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/view.py"/>
            <source>After move {count}</source>
            <translation>第 {count} 步之后</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/view.py"/>
            <source>Common goals</source>
            <translation>常用目标</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/view.py"/>
            <source>Drag the goal's tiles, or type them in the field below it.</source>
            <translation>拖动目标的数码，或在下方的输入框中输入。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/view.py"/>
            <source>Goal</source>
            <translation>目标</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/view.py"/>
            <source>Goal board</source>
            <translation>目标棋盘</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/view.py"/>
            <source>Paste a board</source>
            <translation>粘贴棋盘</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/view.py"/>
            <source>Start board</source>
            <translation>初始棋盘</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/view.py"/>
            <source>Start: drag tiles to swap them</source>
            <translation>起点：拖动数码以交换</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/view.py"/>
            <source>Your board</source>
            <translation>你的棋盘</translation>
        </message>
        <message>
            <location filename="../../gui/problems/puzzle/view.py"/>
            <source>your own</source>
            <translation>自定义</translation>
        </message>
        <message>
            <location filename="../../gui/problems/queens/board.py"/>
            <source>Board</source>
            <translation>棋盘</translation>
        </message>
        <message>
            <location filename="../../gui/problems/queens/view.py"/>
            <source>Attacking pairs: {count}</source>
            <translation>互相攻击的皇后对：{count}</translation>
        </message>
        <message>
            <location filename="../../gui/problems/queens/view.py"/>
            <source>Clear</source>
            <translation>清空</translation>
        </message>
        <message>
            <location filename="../../gui/problems/queens/view.py"/>
            <source>Click to place or remove a queen, and drag to move one.</source>
            <translation>单击可放置或移除皇后，拖动可移动皇后。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/queens/view.py"/>
            <source>Next solution</source>
            <translation>下一个解</translation>
        </message>
        <message>
            <location filename="../../gui/problems/queens/view.py"/>
            <source>No queen attacks another.</source>
            <translation>皇后互不攻击。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/queens/view.py"/>
            <source>Previous solution</source>
            <translation>上一个解</translation>
        </message>
        <message>
            <location filename="../../gui/problems/queens/view.py"/>
            <source>The stronger the colour, the more queens.</source>
            <translation>颜色越浓，皇后越多。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/queens/view.py"/>
            <source>of {count} listed</source>
            <translation>/ 共列出 {count} 个</translation>
        </message>
        <message>
            <location filename="../../gui/problems/queens/view.py"/>
            <source>{count} of {n} placed, with no attack.</source>
            <translation>已放置 {count} / {n} 个，互不攻击。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/customer_table.py"/>
            <source>'{value}' is not a number.</source>
            <translation>“{value}”不是数字。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/customer_table.py"/>
            <source>Demand</source>
            <translation>需求量</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/customer_table.py"/>
            <source>Latitude</source>
            <translation>纬度</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/customer_table.py"/>
            <source>Longitude</source>
            <translation>经度</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/customer_table.py"/>
            <source>Stops</source>
            <translation>站点</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/customer_table.py"/>
            <source>depot</source>
            <translation>配送中心</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/renderer.py"/>
            <source>Pheromone</source>
            <translation>信息素</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/renderer.py"/>
            <source>Vehicle {vehicle}</source>
            <translation>车辆 {vehicle}</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/route_sheet.py"/>
            <source>A finished solution is listed here.</source>
            <translation>求得的方案会列在这里。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/route_sheet.py"/>
            <source>Back to {depot}</source>
            <translation>返回 {depot}</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/route_sheet.py"/>
            <source>Delivered quantity</source>
            <translation>配送量</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/route_sheet.py"/>
            <source>Distance</source>
            <translation>里程</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/route_sheet.py"/>
            <source>Load</source>
            <translation>载重</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/route_sheet.py"/>
            <source>Route sheet</source>
            <translation>配送单</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/route_sheet.py"/>
            <source>Select a row to see its trip on the map.</source>
            <translation>选中一行，即可在地图上看到这一趟。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/route_sheet.py"/>
            <source>Stop</source>
            <translation>站点</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/route_sheet.py"/>
            <source>The length of the leg to this stop; in bold, of the whole trip.</source>
            <translation>到达此站点的一段里程；粗体为整趟的里程。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/route_sheet.py"/>
            <source>The load of the vehicle on departure.</source>
            <translation>车辆离开时的载货量。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/route_sheet.py"/>
            <source>The quantity delivered at this stop.</source>
            <translation>在此站点卸下的货量。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/view.py"/>
            <source>Add</source>
            <translation>添加</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/view.py"/>
            <source>Change its demand</source>
            <translation>修改需求量</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/view.py"/>
            <source>Copy names, positions and demands in a spreadsheet, then press this.</source>
            <translation>在电子表格中复制名称、位置和需求量，然后按此按钮。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/view.py"/>
            <source>Paste stops</source>
            <translation>粘贴站点</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/view.py"/>
            <source>Print route sheets</source>
            <translation>打印配送单</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/view.py"/>
            <source>Remove</source>
            <translation>移除</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/view.py"/>
            <source>Set as depot</source>
            <translation>设为配送中心</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/view.py"/>
            <source>Vehicle {vehicle} delivers {quantity}</source>
            <translation>车辆 {vehicle} 配送 {quantity}</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/view.py"/>
            <source>{name} (depot)</source>
            <translation>{name}（配送中心）</translation>
        </message>
        <message>
            <location filename="../../gui/problems/routing/view.py"/>
            <source>{name}: demand {demand}</source>
            <translation>{name}：需求 {demand}</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/gantt.py"/>
            <source>Due</source>
            <translation>交货期</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/gantt.py"/>
            <source>Gantt chart</source>
            <translation>甘特图</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/gantt.py"/>
            <source>Late</source>
            <translation>延误</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/gantt.py"/>
            <source>Machine</source>
            <translation>机器</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/gantt.py"/>
            <source>On time</source>
            <translation>按时</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/gantt.py"/>
            <source>Optimum</source>
            <translation>最优解</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/gantt.py"/>
            <source>Waiting after release</source>
            <translation>到达后等待</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/gantt.py"/>
            <source>{job} (tardiness {time})</source>
            <translation>{job}（延误 {time}）</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/gantt.py"/>
            <source>{job}: from {start} to {finish}</source>
            <translation>{job}：从 {start} 到 {finish}</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/jobs_table.py"/>
            <source>Jobs</source>
            <translation>作业</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/jobs_table.py"/>
            <source>Paste a table</source>
            <translation>粘贴表格</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/jobs_table.py"/>
            <source>Release</source>
            <translation>到达时间</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/jobs_table.py"/>
            <source>Replace the jobs with rows copied from a spreadsheet, with their headers.</source>
            <translation>用从电子表格复制的行（含表头）替换这些作业。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/jobs_table.py"/>
            <source>The due date. If it is empty, the job is never late.</source>
            <translation>交货期。留空表示永不延误。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/jobs_table.py"/>
            <source>The job's weight in a weighted objective.</source>
            <translation>作业在加权目标中的权重。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/jobs_table.py"/>
            <source>The name of the job.</source>
            <translation>作业的名称。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/jobs_table.py"/>
            <source>The processing time on the machine.</source>
            <translation>在机器上的加工时间。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/jobs_table.py"/>
            <source>The release date: the earliest time at which the job can start.</source>
            <translation>到达时间：作业最早可以开始的时间。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/jobs_table.py"/>
            <source>Weight</source>
            <translation>权重</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/time_axis.py"/>
            <source>Time, from {origin}</source>
            <translation>时间（自 {origin} 起）</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/time_axis.py"/>
            <source>{column} ({unit})</source>
            <translation>{column}（{unit}）</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/view.py"/>
            <source>After this step</source>
            <translation>此步之后</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/view.py"/>
            <source>Edit the jobs</source>
            <translation>编辑作业</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/view.py"/>
            <source>In the table's order</source>
            <translation>按表中顺序</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/view.py"/>
            <source>Initial sequence</source>
            <translation>初始顺序</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/view.py"/>
            <source>There are no jobs yet.</source>
            <translation>还没有作业。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/view.py"/>
            <source>{what}, with {count} late</source>
            <translation>{what}，{count} 个延误</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/view.py"/>
            <source>{what}. {rule}: {cost}</source>
            <translation>{what}。{rule}：{cost}</translation>
        </message>
        <message>
            <location filename="../../gui/problems/scheduling/view.py"/>
            <source>{what}: {cost}</source>
            <translation>{what}：{cost}</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/renderer.py"/>
            <source>Fixed edge</source>
            <translation>固定边</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/renderer.py"/>
            <source>Missing edge</source>
            <translation>缺失边</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/tour_table.py"/>
            <source>A finished tour is listed here.</source>
            <translation>求得的路线会列在这里。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/tour_table.py"/>
            <source>City</source>
            <translation>城市</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/tour_table.py"/>
            <source>Leg</source>
            <translation>本段</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/tour_table.py"/>
            <source>Total</source>
            <translation>累计</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/view.py"/>
            <source>A closed tour, or else an open path.</source>
            <translation>闭合回路；不勾选则为开放路径。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/view.py"/>
            <source>Clear the end</source>
            <translation>取消终点</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/view.py"/>
            <source>Clear the start</source>
            <translation>取消起点</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/view.py"/>
            <source>Click to add a city.</source>
            <translation>单击以添加城市。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/view.py"/>
            <source>Delete</source>
            <translation>删除</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/view.py"/>
            <source>End here</source>
            <translation>设为终点</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/view.py"/>
            <source>Press this, then click a city. Selecting the same city again clears it.</source>
            <translation>点此按钮，再单击一个城市。再次选择同一城市即可取消。</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/view.py"/>
            <source>Return to the start</source>
            <translation>返回起点</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/view.py"/>
            <source>Set end</source>
            <translation>设置终点</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/view.py"/>
            <source>Set start</source>
            <translation>设置起点</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/view.py"/>
            <source>Start here</source>
            <translation>设为起点</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/view.py"/>
            <source>{name} (end)</source>
            <translation>{name}（终点）</translation>
        </message>
        <message>
            <location filename="../../gui/problems/tsp/view.py"/>
            <source>{name} (start)</source>
            <translation>{name}（起点）</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/code_consent.py"/>
            <source>Review the code…</source>
            <translation>查看代码…</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/code_consent.py"/>
            <source>Run this code?</source>
            <translation>运行这段代码吗？</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/code_consent.py"/>
            <source>This Python code can do anything that you can, such as read or delete your files. Run it only if you trust its author.</source>
            <translation>这段 Python 代码拥有与您相同的权限，例如可以读取或删除您的文件。请仅在信任其作者时运行。</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/code_consent.py"/>
            <source>This file holds Python code, which will not run until you agree.</source>
            <translation>此文件含有 Python 代码，经您同意后才会运行。</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/code_consent.py"/>
            <source>Trust and run</source>
            <translation>信任并运行</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/dialogs.py"/>
            <source>All files</source>
            <translation>所有文件</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/dialogs.py"/>
            <source>Unsaved changes</source>
            <translation>未保存的更改</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/dialogs.py"/>
            <source>{file} exists already. Replace it?</source>
            <translation>{file} 已存在。要替换吗？</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/document_io.py"/>
            <source>Annealab problem</source>
            <translation>Annealab 问题</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/document_io.py"/>
            <source>It holds the problem without its runs; a workspace keeps those too.</source>
            <translation>其中只有问题，不含运行；工作区会连运行一起保存。</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/document_io.py"/>
            <source>Python source</source>
            <translation>Python 源代码</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/document_io.py"/>
            <source>Save the problem</source>
            <translation>保存问题</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/document_io.py"/>
            <source>Saved {file}.</source>
            <translation>已保存 {file}。</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/document_io.py"/>
            <source>The code does not fit the encoding that it declares: {cause}.</source>
            <translation>代码不符合其声明的编码：{cause}。</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/document_io.py"/>
            <source>The {tab} tab has changes that are not saved. Save them?</source>
            <translation>“{tab}”标签页有尚未保存的更改。是否保存？</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/document_io.py"/>
            <source>{file} has been changed by another program. Write over it?</source>
            <translation>{file} 已被其他程序修改。要覆盖吗？</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/exception_bar.py"/>
            <source>An internal error occurred; your work is not lost. {cause}</source>
            <translation>发生了内部错误，你的工作没有丢失。{cause}</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/figure_buttons.py"/>
            <source>Maximise or restore</source>
            <translation>最大化或还原</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/figure_buttons.py"/>
            <source>Save this plot…</source>
            <translation>保存此图…</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/history_chart.py"/>
            <source>Use a logarithmic y axis.</source>
            <translation>纵轴使用对数刻度。</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/history_chart.py"/>
            <source>{instance}: {plot}</source>
            <translation>{instance}：{plot}</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/history_chart.py"/>
            <source>{name} ({unit})</source>
            <translation>{name}（{unit}）</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/message_bar.py"/>
            <source>Copy details</source>
            <translation>复制详情</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/message_bar.py"/>
            <source>Dismiss</source>
            <translation>关闭提示</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/message_bar.py"/>
            <source>Show all</source>
            <translation>显示全部</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/message_bar.py"/>
            <source>There is not enough memory for this.</source>
            <translation>内存不足，无法完成此操作。</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/parameter_form.py"/>
            <source>Advanced</source>
            <translation>高级</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/preset_dialog.py"/>
            <source>Name these parameters of {algorithm}. The preset is then offered in the problem's tab, in Compare and on the command line.</source>
            <translation>为{algorithm}的这组参数命名。之后可在该问题的标签页、“对比”和命令行中选用此预设。</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/preset_dialog.py"/>
            <source>Replace</source>
            <translation>替换</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/preset_dialog.py"/>
            <source>Save as preset</source>
            <translation>保存为预设</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/recent_menu.py"/>
            <source>Clear this list</source>
            <translation>清空此列表</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/recent_menu.py"/>
            <source>Open &amp;recent</source>
            <translation>最近打开(&amp;R)</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/run_table.py"/>
            <source>&amp;Colour</source>
            <translation>颜色(&amp;C)</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/run_table.py"/>
            <source>&amp;Delete run</source>
            <translation>删除运行(&amp;D)</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/run_table.py"/>
            <source>Colour {number}</source>
            <translation>颜色 {number}</translation>
        </message>
        <message>
            <location filename="../../gui/widgets/run_table.py"/>
            <source>Re&amp;name</source>
            <translation>重命名(&amp;N)</translation>
        </message>
        <message>
            <location filename="../../gui/window/autosave.py"/>
            <source>Unsaved work is not safe from a crash. {cause}</source>
            <translation>若程序崩溃，未保存的工作将无法恢复。{cause}</translation>
        </message>
        <message>
            <location filename="../../gui/window/language_menu.py"/>
            <source>&amp;System</source>
            <translation>跟随系统(&amp;S)</translation>
        </message>
        <message>
            <location filename="../../gui/window/language_menu.py"/>
            <source>Correct what you were typing, then choose the language again.</source>
            <translation>请先改正正在输入的内容，再重新选择语言。</translation>
        </message>
        <message>
            <location filename="../../gui/window/language_menu.py"/>
            <source>Lan&amp;guage</source>
            <translation>语言 / Language(&amp;G)</translation>
        </message>
        <message>
            <location filename="../../gui/window/language_menu.py"/>
            <source>The language will change when nothing is running.</source>
            <translation>所有运行结束后将切换语言。</translation>
        </message>
        <message>
            <location filename="../../gui/window/main_window.py"/>
            <source>&amp;About Annealab</source>
            <translation>关于 Annealab(&amp;A)</translation>
        </message>
        <message>
            <location filename="../../gui/window/main_window.py"/>
            <source>&amp;Quit</source>
            <translation>退出(&amp;Q)</translation>
        </message>
        <message>
            <location filename="../../gui/window/main_window.py"/>
            <source>Compare</source>
            <translation>对比</translation>
        </message>
        <message>
            <location filename="../../gui/window/main_window.py"/>
            <source>First launch: compiling {algorithm} ({count} to go)</source>
            <translation>首次启动：正在编译{algorithm}（还剩 {count} 项）</translation>
        </message>
        <message>
            <location filename="../../gui/window/main_window.py"/>
            <source>The algorithm and its settings now come from the experiment.</source>
            <translation>算法及其设置已改为实验中的取值。</translation>
        </message>
        <message>
            <location filename="../../gui/window/maximise_actions.py"/>
            <source>&amp;Maximise</source>
            <translation>最大化(&amp;M)</translation>
        </message>
        <message>
            <location filename="../../gui/window/maximise_actions.py"/>
            <source>&amp;Restore the layout</source>
            <translation>还原布局(&amp;R)</translation>
        </message>
        <message>
            <location filename="../../gui/window/menus.py"/>
            <source>&amp;Dark</source>
            <translation>深色(&amp;D)</translation>
        </message>
        <message>
            <location filename="../../gui/window/menus.py"/>
            <source>&amp;Edit</source>
            <translation>编辑(&amp;E)</translation>
        </message>
        <message>
            <location filename="../../gui/window/menus.py"/>
            <source>&amp;File</source>
            <translation>文件(&amp;F)</translation>
        </message>
        <message>
            <location filename="../../gui/window/menus.py"/>
            <source>&amp;Help</source>
            <translation>帮助(&amp;H)</translation>
        </message>
        <message>
            <location filename="../../gui/window/menus.py"/>
            <source>&amp;Light</source>
            <translation>浅色(&amp;L)</translation>
        </message>
        <message>
            <location filename="../../gui/window/menus.py"/>
            <source>&amp;Presentation mode</source>
            <translation>演示模式(&amp;P)</translation>
        </message>
        <message>
            <location filename="../../gui/window/menus.py"/>
            <source>&amp;Theme</source>
            <translation>主题(&amp;T)</translation>
        </message>
        <message>
            <location filename="../../gui/window/menus.py"/>
            <source>&amp;View</source>
            <translation>视图(&amp;V)</translation>
        </message>
        <message>
            <location filename="../../gui/window/menus.py"/>
            <source>About Annealab</source>
            <translation>关于 Annealab</translation>
        </message>
        <message>
            <location filename="../../gui/window/menus.py"/>
            <source>Cities are from GeoNames (geonames.org, CC BY 4.0), and outlines from Natural Earth.</source>
            <translation>城市数据来自 GeoNames（geonames.org，CC BY 4.0），轮廓来自 Natural Earth。</translation>
        </message>
        <message>
            <location filename="../../gui/window/menus.py"/>
            <source>Solve problems by heuristic search, and watch it happen.</source>
            <translation>用启发式搜索求解问题，并观看求解的过程。</translation>
        </message>
        <message>
            <location filename="../../gui/window/workspace_manager.py"/>
            <source>Annealab ended with work that was not saved ({time}). Open it? Cancel keeps it for later.</source>
            <translation>Annealab 上次退出时有未保存的工作（{time}）。是否打开？取消则留待以后处理。</translation>
        </message>
        <message>
            <location filename="../../gui/window/workspace_manager.py"/>
            <source>Annealab workspace</source>
            <translation>Annealab 工作区</translation>
        </message>
        <message>
            <location filename="../../gui/window/workspace_manager.py"/>
            <source>Recover work</source>
            <translation>恢复工作</translation>
        </message>
        <message>
            <location filename="../../gui/window/workspace_manager.py"/>
            <source>Save &amp;workspace</source>
            <translation>保存工作区(&amp;W)</translation>
        </message>
        <message>
            <location filename="../../gui/window/workspace_manager.py"/>
            <source>Save the workspace</source>
            <translation>保存工作区</translation>
        </message>
        <message>
            <location filename="../../gui/window/workspace_manager.py"/>
            <source>Save wor&amp;kspace as…</source>
            <translation>工作区另存为(&amp;K)…</translation>
        </message>
        <message>
            <location filename="../../gui/window/workspace_manager.py"/>
            <source>The workspace has been changed elsewhere, perhaps in another window. Write over it?</source>
            <translation>工作区已在别处（可能是另一个窗口）被修改。是否覆盖？</translation>
        </message>
        <message>
            <location filename="../../gui/window/workspace_manager.py"/>
            <source>There are runs or changes that are not saved. Save them in a workspace?</source>
            <translation>有尚未保存的运行或更改。是否保存到工作区？</translation>
        </message>
        <message>
            <location filename="../../gui/window/workspace_manager.py"/>
            <source>Your work is recovered, but not yet saved.</source>
            <translation>你的工作已恢复，但尚未保存。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/01-local-optima.toml"/>
            <source>Anneal</source>
            <translation>模拟退火</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/01-local-optima.toml"/>
            <source>At {stuck}, on the hill climber's peak. So cold a search takes almost no step down, which makes it a hill climber.</source>
            <translation>停在 {stuck}，与爬山法是同一个峰。温度这么低，搜索几乎不接受向下的一步，也就成了爬山法。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/01-local-optima.toml"/>
            <source>Climb</source>
            <translation>爬山</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/01-local-optima.toml"/>
            <source>It crosses the valleys and finds {top}, the global optimum. That is no certainty: with seeds 1 to 20, annealing finds it {anneals} times and hill climbing {climbs}.</source>
            <translation>它越过山谷，找到了全局最优值 {top}。但这并无保证：用种子 1 到 20 运行，模拟退火找到 {anneals} 次，爬山法找到 {climbs} 次。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/01-local-optima.toml"/>
            <source>It stops at {stuck}, on top of the hill where it began. Every small step from there leads down, so it never learns of the higher hills. Such a point is a local optimum.</source>
            <translation>它停在 {stuck}，也就是出发时所在山丘的顶上。从那里迈出的每一小步都是下坡，所以它永远不知道还有更高的山。这样的点称为局部最优。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/01-local-optima.toml"/>
            <source>Local optima, and how to escape them</source>
            <translation>陷入局部最优，再跳出来</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/01-local-optima.toml"/>
            <source>Run the annealing again with Initial temperature set to 0.01. Where does it end, and why?</source>
            <translation>把“初始温度”设为 0.01，再运行一次模拟退火。它停在哪里？为什么？</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/01-local-optima.toml"/>
            <source>Simulated annealing takes the same steps from the same start, but also accepts some that lead down: many while its temperature is high, and fewer as it cools.</source>
            <translation>模拟退火从同一起点出发，步子也一样，但它还会接受一些向下的步子：温度高时接受得多，随着降温越来越少。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/01-local-optima.toml"/>
            <source>We want the highest point of this curve. Hill climbing starts somewhere, tries a small step, and keeps it only if it leads up.</source>
            <translation>我们要找这条曲线的最高点。爬山法从某处出发，试走一小步，只有向上时才保留这一步。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/02-metropolis.toml"/>
            <source>A chain that obeys the criterion spends time in each state in proportion to exp(−E / T): the Boltzmann distribution. At T = 100 the lower state is only {hot_ratio} times as likely as the upper. At T = 1 it is {cold_ratio} times as likely.</source>
            <translation>遵循这一准则的马尔可夫链，停留在各状态的时间与 exp(−E / T) 成正比，这就是玻尔兹曼分布。T = 100 时，低能态的概率只是高能态的 {hot_ratio} 倍；T = 1 时则是 {cold_ratio} 倍。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/02-metropolis.toml"/>
            <source>Hold at T = 300</source>
            <translation>保持 T = 300</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/02-metropolis.toml"/>
            <source>Hold at T = 5</source>
            <translation>保持 T = 5</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/02-metropolis.toml"/>
            <source>Metropolis and Boltzmann</source>
            <translation>Metropolis 准则与玻尔兹曼分布</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/02-metropolis.toml"/>
            <source>Near 14.4. The ratio is exp(10 / T), which is 2 when T = 10 / ln 2.</source>
            <translation>约为 14.4。两者之比是 exp(10 / T)，当 T = 10 / ln 2 时等于 2。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/02-metropolis.toml"/>
            <source>The Metropolis criterion always accepts a move that lowers the energy. One that raises it by Δ is accepted with probability exp(−Δ / T). Try it on a system of two states, with energies 90 and 100.</source>
            <translation>Metropolis 准则总是接受使能量降低的移动；使能量升高 Δ 的移动，则以概率 exp(−Δ / T) 接受。用只有两个状态、能量为 90 和 100 的系统试一试。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/02-metropolis.toml"/>
            <source>Tours behave alike, with length as their energy. Held hot, the chain keeps accepting about half of its moves and the tour stays a tangle. Held cold, it accepts almost none once the tour is short.</source>
            <translation>旅行商的回路也是如此，其能量就是长度。保持高温时，约一半的移动一直被接受，回路始终是一团乱麻；保持低温时，回路一旦变短，就几乎不再接受移动。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/02-metropolis.toml"/>
            <source>Use the slider: at what temperature is the lower state twice as likely as the upper?</source>
            <translation>拖动滑块：温度为多少时，低能态的概率是高能态的两倍？</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/03-cooling.toml"/>
            <source>Annealing, quenching and cooling</source>
            <translation>退火、淬火与降温方式</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/03-cooling.toml"/>
            <source>Can you rescue linear cooling by changing only Initial temperature?</source>
            <translation>只改“初始温度”，能让线性降温成功吗？</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/03-cooling.toml"/>
            <source>Hot metal plunged into water keeps its flaws; cooled slowly, it loses them. A quench drops the temperature straight to 0. Geometric cooling multiplies it by a rate just below 1, again and again.</source>
            <translation>炽热的金属投入水中，缺陷就留了下来；缓慢冷却，缺陷则会消失。淬火把温度直接降到 0。指数退温则把温度反复乘以一个略小于 1 的系数。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/03-cooling.toml"/>
            <source>Linear cooling stays hot too long and ends at {linear}. Logarithmic cooling, the schedule of the convergence proofs, is still hot when the moves run out: {logarithmic}. Fast cooling, T0 / (1 + t), leaves the heat early and here finds {best} too.</source>
            <translation>线性降温在高温停留太久，结果为 {linear}。对数降温是收敛性证明所用的方式，移动次数用完时温度仍然很高，结果为 {logarithmic}。快速降温 T0 / (1 + t) 很早就离开高温，在这里同样找到了 {best}。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/03-cooling.toml"/>
            <source>Other cooling schedules distribute the moves differently. The form draws each one's curve.</source>
            <translation>其他降温方式对移动次数的分配各不相同。左侧的表单会画出各自的曲线。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/03-cooling.toml"/>
            <source>The quench freezes at {quench}. With as many moves, annealing finds the shortest tour, {best}. With seeds 1 to 20, quenching finds it {quenches} times and annealing {anneals}.</source>
            <translation>淬火冻结在 {quench}。用同样多的移动，退火找到了最短回路 {best}。用种子 1 到 20 运行，淬火找到它 {quenches} 次，退火找到 {anneals} 次。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/03-cooling.toml"/>
            <source>Yes: from 100 it finds {best}. Less of the budget then goes on temperatures at which the tour is only shuffled.</source>
            <translation>能：从 100 开始就能找到 {best}。这样，花在只会打乱回路的高温上的预算就少了。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/04-steps.toml"/>
            <source>A uniform step never exceeds the step size. A Gaussian step hardly ever exceeds four times it.</source>
            <translation>均匀扰动从不超过设定的步长。高斯扰动极少超过步长的四倍。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/04-steps.toml"/>
            <source>Both stay in their initial basin, at {trapped}. Cauchy noise has heavy tails: most steps are small, but {long_steps}% are over ten times the step size, enough to land in another basin.</source>
            <translation>两者都留在最初的吸引域里，值为 {trapped}。柯西扰动是重尾的：多数步子很小，但有 {long_steps}% 超过步长的十倍，足以落入另一个吸引域。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/04-steps.toml"/>
            <source>Cauchy</source>
            <translation>柯西</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/04-steps.toml"/>
            <source>Gaussian</source>
            <translation>高斯</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/04-steps.toml"/>
            <source>Gaussian, Cauchy and uniform steps</source>
            <translation>高斯、柯西与均匀扰动</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/04-steps.toml"/>
            <source>Give the Gaussian steps a Step size of 1. What do you gain, and what do you lose?</source>
            <translation>把高斯扰动的“步长”改为 1。得到了什么，又失去了什么？</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/04-steps.toml"/>
            <source>It hops from basin to basin without climbing the barriers, and its small steps then bring it within 0.001 of the optimum.</source>
            <translation>它不必翻越能垒，就从一个吸引域跳到另一个吸引域，随后靠小步逼近，与最优值相差不到 0.001。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/04-steps.toml"/>
            <source>They now reach the basin of the global minimum, but end farther from that minimum than the Cauchy steps did: few of them are small enough for fine work.</source>
            <translation>现在能到达全局极小点所在的吸引域，但最后离该点比柯西扰动更远：小到能做精细搜索的步子太少了。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/04-steps.toml"/>
            <source>This landscape has a local minimum about every 1 unit, and the global minimum, 0, is in the middle. A move adds random noise to the point. All three runs start cool from the same point, with a step size of 0.1.</source>
            <translation>这个地形大约每隔 1 个单位就有一个局部极小点，全局极小点在正中，值为 0。一次移动就是给当前点加上随机扰动。三次运行都从同一位置以低温开始，步长都是 0.1。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/05-four-jobs.toml"/>
            <source>Four jobs take 8, 18, 5 and 15 on one machine. The cost is the sum of their completion times, {first} for the sequence 1-4-2-3. A move swaps two jobs. There are three moves at each of the temperatures 100, 80 and 60.</source>
            <translation>四个作业在一台机器上的加工时间为 8、18、5 和 15。目标函数值是各作业完工时间之和，顺序 1-4-2-3 的目标函数值为 {first}。一次移动交换两个作业。在温度 100、80 和 60 下各做三次移动。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/05-four-jobs.toml"/>
            <source>Four jobs, move by move</source>
            <translation>四个作业，逐步退火</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/05-four-jobs.toml"/>
            <source>Look at the best sequence. What simple rule gives it without any search?</source>
            <translation>观察最优顺序。有什么简单的规则，不用搜索就能得到它？</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/05-four-jobs.toml"/>
            <source>Move 1 is better, so it is accepted. Move 2 is worse by 9, but the random draw, {second_draw}, is below exp(−9 / 100) = {second_chance}, so it is accepted too. Move 4 is worse by 10, and its draw, {fourth_draw}, is above exp(−10 / 80) = {fourth_chance}: rejected.</source>
            <translation>第 1 步更好，所以被接受。第 2 步变差了 9，但随机数 {second_draw} 小于 exp(−9 / 100) = {second_chance}，所以也被接受。第 4 步变差了 10，随机数 {fourth_draw} 大于 exp(−10 / 80) = {fourth_chance}，于是被拒绝。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/05-four-jobs.toml"/>
            <source>Move {moves} reaches 3-1-4-2, the optimum of {best}, and the run ends. That took luck: nine hot moves find it with only {lucky} of the seeds 1 to 100.</source>
            <translation>第 {moves} 步到达 3-1-4-2，即最优值 {best}，运行随之结束。这靠的是运气：在种子 1 到 100 中，只有 {lucky} 个能用九次高温移动找到它。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/05-four-jobs.toml"/>
            <source>Press the button once for each move, and read This step below the picture.</source>
            <translation>每点一次按钮走一步，并阅读图下方的“本步说明”。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/05-four-jobs.toml"/>
            <source>Shortest processing time (SPT) first. The first job's time counts in all four completion times and the last job's in only one, so short jobs belong in front.</source>
            <translation>最短加工时间（SPT）优先。第一个作业的加工时间计入全部四个完工时间，最后一个作业的只计入一个，所以短作业应当排在前面。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/05-four-jobs.toml"/>
            <source>Take one move</source>
            <translation>走一步</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/06-neighbourhoods.toml"/>
            <source>2-opt, twenty cities</source>
            <translation>2-opt，二十城市</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/06-neighbourhoods.toml"/>
            <source>A swap replaces up to four edges, and in a good tour some of the new ones are nearly always long. A 2-opt move reverses a segment, which replaces only two, so there are far gentler ways from one good tour to the next.</source>
            <translation>一次交换最多替换四条边，而在较好的回路中，新边里几乎总有很长的。2-opt 移动逆转一段路径，只替换两条边，因此从一条好回路到另一条的途径平缓得多。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/06-neighbourhoods.toml"/>
            <source>Go back to the swap, and under Advanced set Moves per temperature to 100. Does a hundred times the work make up for the move operator?</source>
            <translation>回到交换，在“高级”中把“内循环迭代次数”设为 100。一百倍的计算量能弥补状态产生函数的不足吗？</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/06-neighbourhoods.toml"/>
            <source>No: it ends at {patient}. A move operator that suits the problem is worth more than a bigger budget.</source>
            <translation>不能：结果为 {patient}。适合问题的邻域比更多的预算更有价值。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/06-neighbourhoods.toml"/>
            <source>Swap against 2-opt</source>
            <translation>交换与 2-opt</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/06-neighbourhoods.toml"/>
            <source>Swap, ten cities</source>
            <translation>交换，十城市</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/06-neighbourhoods.toml"/>
            <source>Swap, twenty cities</source>
            <translation>交换，二十城市</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/06-neighbourhoods.toml"/>
            <source>The textbook's annealing swaps two cities, {moves} times in all. Ten cities have {ten_tours} tours, and it finds the shortest, {ten}.</source>
            <translation>教科书上的模拟退火每次交换两个城市，共交换 {moves} 次。十个城市有 {ten_tours} 条回路，它找到了最短的一条，长 {ten}。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/06-neighbourhoods.toml"/>
            <source>There are (n − 1)! / 2 tours of n cities, so twenty have about 6 × 10¹⁶. At a billion a second, trying them all would take two years. The same settings now stall at {swap}, where the optimum is {best}.</source>
            <translation>n 个城市有 (n − 1)! / 2 条回路，二十个城市约有 6 × 10¹⁶ 条。每秒试十亿条，也要两年才能试完。同样的设置这次停滞在 {swap}，而最优值是 {best}。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/06-neighbourhoods.toml"/>
            <source>With only the move operator changed, this run finds {best}. Over seeds 1 to 40, swaps average {swap_mean} and 2-opt {reverse_mean}.</source>
            <translation>只改变了状态产生函数，这次运行就找到了 {best}。用种子 1 到 40 运行，交换平均为 {swap_mean}，2-opt 平均为 {reverse_mean}。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/07-best-first.toml"/>
            <source>A* with Manhattan distance</source>
            <translation>A*，曼哈顿距离</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/07-best-first.toml"/>
            <source>Each move swaps the blank with a tile, and takes the blank one cell on. Bringing the blank back therefore takes an even number of swaps, which can never add up to a single swap of two tiles. So half of all boards cannot reach the goal, and it takes no search to tell which.</source>
            <translation>每一步都把空格与一个数码对换，并使空格移动一格。因此空格回到原位需要偶数次对换，而偶数次对换绝不会等于只对换两个数码。所以有一半的棋盘到不了目标，而且不用搜索就能判定。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/07-best-first.toml"/>
            <source>Expand one node</source>
            <translation>扩展一个节点</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/07-best-first.toml"/>
            <source>Greedy expands {greedy} nodes, but its solution has {greedy_moves} moves. Uniform cost finds the shortest, {best}, after {uniform} nodes. A* finds as short a one after {misplaced}, because its h is admissible: it never overestimates.</source>
            <translation>贪婪最佳优先搜索扩展了 {greedy} 个节点，但解长达 {greedy_moves} 步。一致代价搜索扩展 {uniform} 个节点后，找到 {best} 步的最短解。A* 只扩展 {misplaced} 个就找到同样短的解，因为它的 h 是可采纳的，即从不高估。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/07-best-first.toml"/>
            <source>Greedy, uniform cost and A*</source>
            <translation>贪婪最佳优先、一致代价与 A*</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/07-best-first.toml"/>
            <source>It expands {conflict} nodes in place of {manhattan}. The solution still has {best} moves, since this heuristic is admissible too.</source>
            <translation>扩展的节点从 {manhattan} 个减少到 {conflict} 个。解仍是 {best} 步，因为这个启发函数同样是可采纳的。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/07-best-first.toml"/>
            <source>Manhattan distance adds up how far each tile is from its goal cell. This tighter heuristic leaves only {manhattan} nodes to expand.</source>
            <translation>曼哈顿距离把每个数码到目标位置的距离加起来。这个启发函数更准，只需扩展 {manhattan} 个节点。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/07-best-first.toml"/>
            <source>Now take that search one step at a time. The small boards are the open list, in the order of expansion: see where each step's children enter it.</source>
            <translation>现在逐步执行这次搜索。小棋盘就是按扩展顺序排列的 OPEN 表：看看每一步的子节点插在哪里。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/07-best-first.toml"/>
            <source>Run A* with Manhattan distance again, then set Heuristic to Linear conflict. What changes, and what does not?</source>
            <translation>再运行一次用曼哈顿距离的 A*，然后把“启发函数”改为“线性冲突”。什么变了，什么没变？</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/07-best-first.toml"/>
            <source>These searches differ only in which node (board) they expand next. Let g be the moves made so far, and h a heuristic estimate of those left: here, the number of misplaced tiles. Greedy search expands the lowest h, uniform cost the lowest g, and A* the lowest value of the evaluation function f = g + h.</source>
            <translation>这几种搜索的区别只在于下一个扩展哪个节点。设 g 为已走的步数，h 为剩余步数的估计，这里取不在位的数码个数。贪婪最佳优先搜索选 h 最小的，一致代价搜索选 g 最小的，A* 选估价函数 f = g + h 最小的。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/07-best-first.toml"/>
            <source>Try 14 and 15 swapped</source>
            <translation>试试对换 14 和 15</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/08-ants.toml"/>
            <source>Ants and evaporation</source>
            <translation>蚂蚁与信息素挥发</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/08-ants.toml"/>
            <source>At 0.02 the uniform initial pheromone hardly evaporates, and outweighs what the ants deposit: {slow}. At 0.3 good edges stand out, and the colony finds the shortest tour, {best}. At 0.9 it remembers little but its last iteration, and converges to {fast}.</source>
            <translation>挥发率为 0.02 时，开始时均匀铺下的信息素迟迟不散，淹没了蚂蚁留下的，结果为 {slow}。为 0.3 时，好的边脱颖而出，蚁群找到最短回路 {best}。为 0.9 时，蚁群几乎只记得上一次迭代，最后收敛到 {fast}。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/08-ants.toml"/>
            <source>Each ant builds a tour city by city, favouring edges that are short and rich in pheromone. It then deposits pheromone on its tour, the more the shorter the tour is. After each iteration a fraction of all pheromone evaporates. On the map, stronger trails are wider.</source>
            <translation>每只蚂蚁逐个城市地构造回路，偏爱较短且信息素较多的边。随后它在自己的回路上留下信息素，回路越短，留下越多。每次迭代结束后，所有信息素都按比例挥发。在地图上，信息素越浓，线越宽。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/08-ants.toml"/>
            <source>Evaporate 0.02</source>
            <translation>挥发率 0.02</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/08-ants.toml"/>
            <source>Evaporate 0.3</source>
            <translation>挥发率 0.3</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/08-ants.toml"/>
            <source>Evaporate 0.9</source>
            <translation>挥发率 0.9</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/08-ants.toml"/>
            <source>Follow an ant</source>
            <translation>跟随一只蚂蚁</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/08-ants.toml"/>
            <source>Follow one ant through ten cities. Each step shows its options, with their probabilities on the edges. Then the other ants build their tours, and evaporation and deposit take a step each.</source>
            <translation>跟随一只蚂蚁走过十个城市。每一步都显示它的候选项，概率标在边上。随后其他蚂蚁构造各自的回路，挥发和释放信息素各占一步。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/08-ants.toml"/>
            <source>Forgetting fast is a gamble. With seeds 1 to 20, the rate 0.3 finds the shortest tour {middling_hits} times, and 0.9 finds it {fast_hits} times.</source>
            <translation>忘得快是一场赌博。用种子 1 到 20 运行，挥发率 0.3 有 {middling_hits} 次找到最短回路，0.9 有 {fast_hits} 次。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/08-ants.toml"/>
            <source>On 100 cities, run five ants for 60 iterations at each of three evaporation rates, and compare them in the plots.</source>
            <translation>在 100 个城市上，以三种挥发率各派五只蚂蚁迭代 60 次，并在图表中比较。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/08-ants.toml"/>
            <source>The ants ignore the pheromone, so nothing is learnt. They do about as badly as with the slowest evaporation.</source>
            <translation>蚂蚁不再理会信息素，也就什么都学不到。结果与挥发最慢时差不多一样差。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/08-ants.toml"/>
            <source>With an evaporation rate of 0.3, set Pheromone exponent α to 0. What becomes of the colony?</source>
            <translation>在挥发率为 0.3 时，把“信息素因子 α”设为 0。蚁群会怎样？</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/09-split-deliveries.toml"/>
            <source>No splitting</source>
            <translation>不拆分</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/09-split-deliveries.toml"/>
            <source>No splitting, two vehicles</source>
            <translation>不拆分，两辆车</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/09-split-deliveries.toml"/>
            <source>No. Two vehicles now hold 198 and the total demand is 200, so three are needed anyway, and each may as well serve one stop.</source>
            <translation>不能。两辆车现在只能装 198，而需求共 200，所以总归要三辆车，那就不如每辆车各送一个站点。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/09-split-deliveries.toml"/>
            <source>Press Split deliveries again, then lower Capacity to 99 and run. Does splitting still save a vehicle?</source>
            <translation>再点一次“拆分配送”，然后把“载重量”降到 99 并运行。拆分还能省下一辆车吗？</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/09-split-deliveries.toml"/>
            <source>Splitting pays most when demands are a little over half the vehicle capacity, and the stops are near each other but far from the depot. With only two vehicles, it decides whether there is a feasible solution at all.</source>
            <translation>当需求略多于半车、站点彼此靠近而又远离配送中心时，拆分最划算。如果只有两辆车，能否拆分就决定了有没有可行解。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/09-split-deliveries.toml"/>
            <source>Three neighbouring villages have demands of 65, 70 and 65, and the vehicle capacity is 100. No two demands fit in one vehicle. If each must arrive whole, three vehicles drive out part empty and cover {whole}.</source>
            <translation>三个相邻村庄的需求为 65、70 和 65，每辆车可装 100。任何两份需求都装不进一辆车。如果每份都必须一次送达，就得派三辆不满载的车，共行驶 {whole}。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/09-split-deliveries.toml"/>
            <source>When splitting saves a vehicle</source>
            <translation>拆分配送何时能省一辆车</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/09-split-deliveries.toml"/>
            <source>Yet the total demand is only 200. Let two vehicles share the middle stop, and both leave full: two vehicles, and a distance of {split}.</source>
            <translation>可是需求总共只有 200。让两辆车分担中间那一份，两辆车就都满载出发：只用两辆车，行驶 {split}。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/10-selection-pressure.toml"/>
            <source>A genetic algorithm evolves a population of 20 boards for up to 40 generations, looking for one where no queens attack. A board's genes are the rows of its queens. The first step shows the population, and each further step breeds a generation: select any offspring to see its parents, cut points and mutation.</source>
            <translation>遗传算法让 20 个棋盘最多进化 40 代，寻找皇后互不攻击的一个。棋盘的基因是各皇后所在的行。第一步显示种群，此后每一步繁殖一代：选中任一子代，即可看到它的父代、交叉点和变异。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/10-selection-pressure.toml"/>
            <source>Breed a generation</source>
            <translation>繁殖一代</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/10-selection-pressure.toml"/>
            <source>Each parent is the fittest of a few boards drawn at random. The larger this tournament, the higher the selection pressure. Watch the Diversity plot.</source>
            <translation>每个父代都是随机抽出的几个棋盘中适应值最高的。这种锦标赛的规模越大，选择压力就越大。请留意“多样性”图。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/10-selection-pressure.toml"/>
            <source>Keep tournaments of 20, and raise Mutation rate to 0.5. Does that help?</source>
            <translation>保持锦标赛规模为 20，把“变异概率”提高到 0.5。有帮助吗？</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/10-selection-pressure.toml"/>
            <source>Selection against diversity</source>
            <translation>选择压力与多样性</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/10-selection-pressure.toml"/>
            <source>Tournament of 1</source>
            <translation>锦标赛规模 1</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/10-selection-pressure.toml"/>
            <source>Tournament of 2</source>
            <translation>锦标赛规模 2</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/10-selection-pressure.toml"/>
            <source>Tournament of 20</source>
            <translation>锦标赛规模 20</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/10-selection-pressure.toml"/>
            <source>With 1 there is no selection: the population stays diverse, but drifts, and this run finds no solution. With 20, copies of one board soon fill the population, and crossover produces no new offspring. That is premature convergence. With 2, a solution appears in generation {solved_in}.</source>
            <translation>规模为 1 时没有选择：种群保持多样，却只是随机漂变，这次运行没有找到解。规模为 20 时，同一个棋盘的副本很快占满种群，交叉也产生不了新东西，这就是早熟收敛。规模为 2 时，第 {solved_in} 代就出现了解。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/10-selection-pressure.toml"/>
            <source>With seeds 1 to 50, tournaments of 1 succeed {none} times, of 2 {mild} times, and of 20 {fierce} times. Eight queens is so small a problem that even drifting often stumbles on a solution.</source>
            <translation>用种子 1 到 50 运行，规模 1 成功 {none} 次，规模 2 成功 {mild} 次，规模 20 成功 {fierce} 次。八皇后问题很小，所以即使只是漂变，也常能碰巧找到解。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/10-selection-pressure.toml"/>
            <source>Yes: it then succeeds with {mutated} of the 50 seeds. Mutation restores the diversity that selection removes.</source>
            <translation>有：50 个种子中有 {mutated} 个成功。变异补回了被选择消耗掉的多样性。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/11-tabu-search.toml"/>
            <source>How long should the memory be? Try three tenures on twenty cities, for 300 iterations each.</source>
            <translation>记忆应该多长？在二十个城市上试试三种禁忌长度，各迭代 300 次。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/11-tabu-search.toml"/>
            <source>Nearly every short edge has been removed recently, so it is tabu. Only moves that add long edges remain, and too long a memory keeps the search away from all good tours.</source>
            <translation>几乎每条短边最近都被移除过，因而被禁忌，只剩下加入长边的移动。记忆太长，搜索就远离了所有好的回路。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/11-tabu-search.toml"/>
            <source>Run tenure 40 again, and press Step late in the run. Why is the tour so long, although the search takes the best move that it may?</source>
            <translation>再次运行禁忌长度 40，并在运行后期按“单步”。搜索每次都选择允许的最好移动，为什么回路还这么长？</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/11-tabu-search.toml"/>
            <source>Tabu search evaluates every 2-opt move and takes the best, even if it lengthens the tour. The two edges that a move removes are then tabu: no move may add them for 7 iterations, the tenure.</source>
            <translation>禁忌搜索评价每个 2-opt 移动并选择最好的一个，即使它使回路变长。被移除的两条边随即成为禁忌：在 7 次迭代（即禁忌长度）内，任何移动都不得加入它们。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/11-tabu-search.toml"/>
            <source>Tabu search: a memory against cycling</source>
            <translation>禁忌搜索：用记忆避免循环</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/11-tabu-search.toml"/>
            <source>Take one iteration</source>
            <translation>迭代一次</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/11-tabu-search.toml"/>
            <source>Tenure 0</source>
            <translation>禁忌长度 0</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/11-tabu-search.toml"/>
            <source>Tenure 40</source>
            <translation>禁忌长度 40</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/11-tabu-search.toml"/>
            <source>Tenure 7</source>
            <translation>禁忌长度 7</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/11-tabu-search.toml"/>
            <source>Three iterations reach {local}, a local optimum, so iteration 4 makes the tour longer. In iteration 5 the best move is tabu, and the search must go on instead of back. The move of iteration 6 is tabu too, but it gives the shortest tour so far, so it is allowed: that is aspiration. Iteration 7 reaches the optimum, {ten}.</source>
            <translation>三次迭代到达局部最优 {local}，因此第 4 次迭代使回路变长。第 5 次迭代中最好的移动被禁忌，搜索只能前进而不能退回。第 6 次迭代的移动也被禁忌，但它得到了目前最短的回路，因而被允许：这就是特赦。第 7 次迭代到达最优值 {ten}。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/11-tabu-search.toml"/>
            <source>Without a memory, the search leaves a local optimum of {cycling} and returns to it, again and again. Tenure 7 finds the optimum, {best}, and tenure 40 only {restricted}. With seeds 1 to 20, the three find the optimum {no_memory}, {short_memory} and {long_memory} times.</source>
            <translation>没有记忆时，搜索反复离开局部最优 {cycling}，又回到那里。禁忌长度 7 找到了最优值 {best}，禁忌长度 40 只得到 {restricted}。用种子 1 到 20，三者分别有 {no_memory}、{short_memory} 和 {long_memory} 次找到最优值。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/12-particle-swarm.toml"/>
            <source>Each of 30 particles has a position and a velocity, and remembers its best point. Its next velocity has three terms: inertia, an attraction to its personal best, and an attraction to the best point of its neighbours. The first step places the swarm. Each later step moves one particle, and draws the three terms end to end.</source>
            <translation>30 个粒子各有位置和速度，并记住自己的最好位置。下一时刻的速度有三项：惯性、个体最优的吸引，以及邻居中最好位置的吸引。第一步放置粒子群；此后每一步移动一个粒子，并把这三项首尾相接地画出来。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/12-particle-swarm.toml"/>
            <source>Global topology</source>
            <translation>全局拓扑</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/12-particle-swarm.toml"/>
            <source>Inertia 0</source>
            <translation>惯性 0</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/12-particle-swarm.toml"/>
            <source>Inertia 0.73</source>
            <translation>惯性 0.73</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/12-particle-swarm.toml"/>
            <source>Inertia 1.1</source>
            <translation>惯性 1.1</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/12-particle-swarm.toml"/>
            <source>Inertia carries a particle past the points that attract it. Watch the plot of speed and spread.</source>
            <translation>惯性使粒子冲过吸引它的点。请观察速度与分散程度的曲线。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/12-particle-swarm.toml"/>
            <source>Move one particle</source>
            <translation>移动一个粒子</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/12-particle-swarm.toml"/>
            <source>No: they succeed with {alone} of the 20 seeds. Each particle settles on its own best point, and only shared information draws the swarm to a better one.</source>
            <translation>不能：20 个随机种子中有 {alone} 个成功。每个粒子都停在自己的最好位置上，只有共享信息才能把粒子群引向更好的点。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/12-particle-swarm.toml"/>
            <source>On Rastrigin's function, set Social weight to 0. Do thirty particles that search alone still find the minimum?</source>
            <translation>在 Rastrigin 函数上把社会系数设为 0。三十个各自搜索的粒子还能找到最小值吗？</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/12-particle-swarm.toml"/>
            <source>Particle swarms: inertia and neighbours</source>
            <translation>粒子群：惯性与邻居</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/12-particle-swarm.toml"/>
            <source>Ring topology</source>
            <translation>环形拓扑</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/12-particle-swarm.toml"/>
            <source>The minima of Schwefel's function are far apart. With the global topology, every particle follows the same point. In a ring, each has only two neighbours, so a good point takes many generations to reach them all.</source>
            <translation>Schwefel 函数的各个极小点相距很远。在全局拓扑中，所有粒子追随同一个点。在环形拓扑中，每个粒子只有两个邻居，好的点要经过许多代才能传遍全体。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/12-particle-swarm.toml"/>
            <source>The ring converges more slowly, and so explores several basins before it commits to one. With seeds 1 to 20, it ends in the best basin {ring} times, and the global topology {star} times.</source>
            <translation>环形拓扑收敛较慢，因此在选定一个吸引域之前会探索好几个。用随机种子 1 到 20，它有 {ring} 次停在最好的吸引域，而全局拓扑有 {star} 次。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/12-particle-swarm.toml"/>
            <source>Without inertia the swarm collapses early, here onto a local minimum of {collapsed}. With 0.73 it slows down gradually and finds the global minimum, 0. Above 1 it never slows down. With seeds 1 to 20, the three come within 0.001 of the minimum {low}, {medium} and {high} times.</source>
            <translation>没有惯性时，粒子群过早聚拢，这里停在值为 {collapsed} 的局部极小点。取 0.73 时它逐渐减速，找到全局最小值 0。大于 1 时它永不减速。用随机种子 1 到 20，三者与最小值相差不到 0.001 的次数分别为 {low}、{medium} 和 {high}。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/13-rotation.toml"/>
            <source>CMA-ES samples from a normal distribution, drawn as an ellipse. Each generation moves the ellipse towards its best samples, and stretches it along their steps. Tick Follow under the plot to keep the ellipse in view.</source>
            <translation>CMA-ES 从正态分布中采样，该分布画成一个椭圆。每一代都把椭圆移向最好的样本，并沿它们的步长方向拉伸。勾选图下方的“跟随”可使椭圆始终可见。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/13-rotation.toml"/>
            <source>Can you make differential evolution solve the rotated valley by changing only Crossover rate CR?</source>
            <translation>只改变交叉概率 CR，你能让差分进化解出旋转的山谷吗？</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/13-rotation.toml"/>
            <source>Diagonal covariance</source>
            <translation>对角协方差</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/13-rotation.toml"/>
            <source>Full covariance</source>
            <translation>完整协方差</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/13-rotation.toml"/>
            <source>One variable, aligned</source>
            <translation>单变量，未旋转</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/13-rotation.toml"/>
            <source>One variable, rotated</source>
            <translation>单变量，已旋转</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/13-rotation.toml"/>
            <source>Rotation: when the variables interact</source>
            <translation>旋转：当变量相互影响时</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/13-rotation.toml"/>
            <source>Take one generation</source>
            <translation>进行一代</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/13-rotation.toml"/>
            <source>The aligned valley is separable: each variable can be optimised alone. In the rotated one, a change of one variable climbs a wall, so only tiny steps succeed. With seeds 1 to 20, the cost falls below 0.0001 in {aligned} runs on the first and {rotated} on the second.</source>
            <translation>未旋转的山谷是可分离的：每个变量都可以单独优化。在旋转的山谷中，只改变一个变量就会爬上谷壁，因此只有很小的步子才能成功。用随机种子 1 到 20，目标函数值降到 0.0001 以下的次数，前者为 {aligned}，后者为 {rotated}。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/13-rotation.toml"/>
            <source>The ellipse turns until it lies along the valley, which then looks like a round bowl to the search. So CMA-ES solves the rotated valley with {full} seeds of 20, and the aligned one with {full_aligned}. With a diagonal covariance matrix the ellipse cannot turn, and it solves the rotated valley with {diagonal}.</source>
            <translation>椭圆不断转动，直到与山谷方向一致，此时山谷对搜索而言就像一个圆碗。因此 20 个随机种子中，CMA-ES 有 {full} 个解出旋转的山谷，有 {full_aligned} 个解出未旋转的山谷。使用对角协方差矩阵时椭圆无法转动，只有 {diagonal} 个解出旋转的山谷。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/13-rotation.toml"/>
            <source>These two narrow valleys have the same shape, but one is parallel to an axis and the other is rotated. With a crossover rate of 0, differential evolution changes one variable at a time.</source>
            <translation>这两条狭窄的山谷形状相同，但一条平行于坐标轴，另一条经过旋转。交叉概率为 0 时，差分进化每次只改变一个变量。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/13-rotation.toml"/>
            <source>Yes: with 1 it succeeds with {whole} of the 20 seeds. The trial point then takes the whole difference vector, which lies along the valley as the population does.</source>
            <translation>能：取 1 时，20 个随机种子中有 {whole} 个成功。这时试验点采用完整的差分向量，而差分向量和种群一样沿着山谷分布。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/14-your-own-problem.toml"/>
            <source>A puzzle becomes a search if you count what is wrong. This Sudoku has a digit for each of {blanks} blank cells, and its cost is the number of pairs that clash. With the same budget, random guesses never get below 20 clashes, and annealing reaches 0.</source>
            <translation>只要统计出错之处，谜题就成了搜索问题。这道数独的 {blanks} 个空格各填一个数字，目标函数值是冲突的格子对数。预算相同时，随机猜测的冲突始终不少于 20 对，而模拟退火能降到 0。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/14-your-own-problem.toml"/>
            <source>A search needs only two things from you. In the code beside this text, variables says what a solution is: here a 0 or 1 for each of 15 items. compute_cost says how good it is. Moves and temperatures are chosen for you.</source>
            <translation>搜索只需要您提供两样东西。在旁边的代码中，variables 说明解是什么：这里是 15 件物品各取 0 或 1。compute_cost 说明解有多好。状态产生函数和温度都会自动选定。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/14-your-own-problem.toml"/>
            <source>Anneal the Sudoku</source>
            <translation>用模拟退火解数独</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/14-your-own-problem.toml"/>
            <source>Anneal the knapsack</source>
            <translation>用模拟退火解背包问题</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/14-your-own-problem.toml"/>
            <source>Bring your own problem</source>
            <translation>求解自己的问题</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/14-your-own-problem.toml"/>
            <source>Evolve the knapsack</source>
            <translation>用遗传算法解背包问题</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/14-your-own-problem.toml"/>
            <source>For a problem of your own, press New above the code, and choose the type of its variables.</source>
            <translation>要求解自己的问题，请按代码上方的“新建”，并选择变量的类型。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/14-your-own-problem.toml"/>
            <source>Guess the Sudoku</source>
            <translation>随机猜测数独</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/14-your-own-problem.toml"/>
            <source>Load the knapsack again, and allow at most five items. Change one line, and press Run. What is the best value now?</source>
            <translation>重新载入背包问题，并限定最多装五件物品。只改一行，然后按“运行”。现在的最优价值是多少？</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/14-your-own-problem.toml"/>
            <source>compute_violation is the constraint: only {feasible} of the {subsets} selections fit. It says by how much a selection is too heavy, so the search knows the way back. Packing by value per weight gives {greedy}. Both searches find the optimum, {best}.</source>
            <translation>compute_violation 是约束：{subsets} 种选法中只有 {feasible} 种装得下。它给出超重多少，搜索因此知道如何回到可行解。按单位重量的价值装包得到 {greedy}。两种搜索都能找到最优值 {best}。</translation>
        </message>
        <message>
            <location filename="../../resources/lessons/14-your-own-problem.toml"/>
            <source>{five}. Make compute_violation return max(0, (weight * x).sum() - capacity) + max(0, x.sum() - 5). The sum is 0 only if both constraints hold.</source>
            <translation>{five}。让 compute_violation 返回 max(0, (weight * x).sum() - capacity) + max(0, x.sum() - 5)。只有两个约束都满足时，这个和才为 0。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/explanation.py"/>
            <source>Accepted although worse: the draw is below the probability exp(-ΔE / T).</source>
            <translation>虽然变差但仍接受：随机数小于接受概率 exp(-ΔE / T)。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/explanation.py"/>
            <source>Accepted: a move that is no worse is always accepted.</source>
            <translation>接受：不变差的移动总是被接受。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/explanation.py"/>
            <source>Change in energy</source>
            <translation>能量变化</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/explanation.py"/>
            <source>Cost before</source>
            <translation>原目标函数值</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/explanation.py"/>
            <source>Probability</source>
            <translation>概率</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/explanation.py"/>
            <source>Random draw</source>
            <translation>随机数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/explanation.py"/>
            <source>Rejected.</source>
            <translation>拒绝。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/explanation.py"/>
            <source>Rejected: it is worse, and the draw is not below the probability exp(-ΔE / T).</source>
            <translation>拒绝：解变差了，且随机数不小于接受概率 exp(-ΔE / T)。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/explanation.py"/>
            <source>The move that was drawn is not allowed here, or would change nothing.</source>
            <translation>抽到的移动在此处不被允许，或不会带来任何改变。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/fitting.py"/>
            <source>Nothing is fitted to the budget, which may end before or after the schedule.</source>
            <translation>没有参数随预算调整，预算可能在降温过程结束之前或之后用完。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/fitting.py"/>
            <source>The cooling rate is fitted to the budget.</source>
            <translation>降温系数将根据预算自动调整。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/fitting.py"/>
            <source>The moves per temperature are fitted to the budget.</source>
            <translation>内循环迭代次数将根据预算自动调整。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/fitting.py"/>
            <source>The temperature decrement is fitted to the budget.</source>
            <translation>温度减量将根据预算自动调整。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/fitting.py"/>
            <source>Without a budget, a level has a fixed length, so slower cooling takes longer.</source>
            <translation>未设预算时，内循环迭代次数固定，因此降温越慢，耗时越长。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>    accept the move</source>
            <translation>    接受该移动</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>    accept the move although it is worse</source>
            <translation>    虽然更差，仍接受该移动</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>  at the end of a level, lower T</source>
            <translation>  内循环结束时，降低 T</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>  draw a move; ΔE ← its change in energy</source>
            <translation>  随机产生一个移动；ΔE ← 其能量变化</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>  else if a random draw is below exp(−ΔE / T):</source>
            <translation>  否则，若随机数小于 exp(−ΔE / T)：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>  else reject the move</source>
            <translation>  否则拒绝该移动</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>  if ΔE ≤ 0:</source>
            <translation>  若 ΔE ≤ 0：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Acceptance rate</source>
            <translation>接受率</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Accepts every improving move, and a worsening one with a probability that falls with the temperature.</source>
            <translation>变好的移动一律接受，变差的以一定概率接受，该概率随温度下降而减小。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Adaptive</source>
            <translation>自适应</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Automatic</source>
            <translation>自动</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Chain synchronisations</source>
            <translation>链同步次数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Chains</source>
            <translation>链数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Construction heuristic</source>
            <translation>构造启发式</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Cool within this many moves, then reheat and cool for twice as many, and so on. It suits a search for a target cost, whose length is not known in advance.</source>
            <translation>在这么多次移动内完成降温，然后回温并用两倍的次数再降，依此类推。适合以达到目标值为目的、又不知道需要多久的搜索。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Cooling rate</source>
            <translation>降温系数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Cooling schedule</source>
            <translation>降温方式</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Cost against time</source>
            <translation>目标函数值随时间的变化</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>End after this many levels.</source>
            <translation>经过这么多个温度级后结束。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>End once the best cost has not improved for this many levels.</source>
            <translation>最优目标函数值连续这么多个温度级没有改进时结束。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>End once the entropy of the costs seen in a level has stopped falling.</source>
            <translation>一个温度级内所见目标函数值的熵不再下降时结束。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Equilibrium criterion</source>
            <translation>内循环终止准则</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Fast</source>
            <translation>快速</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Final temperature</source>
            <translation>终止温度</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Fixed count</source>
            <translation>固定次数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Geometric</source>
            <translation>指数退温</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>How an automatic initial temperature is estimated: from the uphill moves near a good solution, as the variance of random solutions' costs, or as their largest difference over -ln p.</source>
            <translation>自动确定初始温度的方法：根据较好解附近的变差移动，取随机解目标函数值的方差，或取其最大差值除以 -ln p。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>How many times all chains continue from the best of them or, where the problem can be decomposed, merge their parts. 0 keeps them independent.</source>
            <translation>所有链改从其中最好的一条继续的次数；若问题可以分解，则是合并各部分的次数。0 表示各链保持独立。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>How many times to reheat when the schedule reaches its end.</source>
            <translation>降温结束后回温的次数。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>How the temperature falls from level to level. Geometric multiplies it by a rate; adaptive cools more slowly where the cost fluctuates widely; linear subtracts a decrement; logarithmic is T0 / ln(e + t); fast is T0 / (1 + t); a quench drops to 0 after the first level.</source>
            <translation>温度如何逐级下降。指数退温每次乘以一个系数；自适应降温在目标函数值波动大时降得更缓；线性降温每次减去一个步长；对数降温为 T0 / ln(e + t)；快速降温为 T0 / (1 + t)；淬火在第一级之后直接降到 0。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Initial acceptance probability</source>
            <translation>初始接受概率</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Initial cycle length (doubling)</source>
            <translation>初始周期长度（倍增）</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Initial solution</source>
            <translation>初始解</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Initial temperature</source>
            <translation>初始温度</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Initial temperature method</source>
            <translation>初温确定方法</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Largest difference</source>
            <translation>最大差值</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Levels without improvement</source>
            <translation>无改进级数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Linear</source>
            <translation>线性</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Logarithmic</source>
            <translation>对数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Moves per temperature</source>
            <translation>内循环迭代次数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Quench</source>
            <translation>淬火</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Random</source>
            <translation>随机</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Reheat ratio</source>
            <translation>回温比例</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Reheats</source>
            <translation>回温次数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Sampled moves</source>
            <translation>抽样移动</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Seconds</source>
            <translation>秒</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Simulated annealing</source>
            <translation>模拟退火</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Small cost change</source>
            <translation>变化很小</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Stable mean cost</source>
            <translation>均值稳定</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Stop on stable entropy</source>
            <translation>熵稳定时结束</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Temperature decrement</source>
            <translation>降温步长</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Temperature levels</source>
            <translation>外循环迭代次数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>The final temperature ({final}) must not exceed the initial temperature ({initial}).</source>
            <translation>终止温度（{final}）不能高于初始温度（{initial}）。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>The fixed count, the batch size, or the number of moves with a small cost change that ends a level. A level that does not reach equilibrium ends after 20 times as many. Automatic fits the levels to the budget; with a rate or decrement and no budget, it is usually 2 for each city, job or variable, and at least 100.</source>
            <translation>固定的次数、每批的移动数，或结束内循环所需的“目标函数值变化很小”的移动数。未达到平衡的内循环在 20 倍于此的次数后结束。自动：根据预算调整；若指定了降温系数或温度减量而未设预算，则通常为每个城市、作业或变量 2 次，且至少 100 次。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>The number of Markov chains, each with its own random numbers.</source>
            <translation>马尔可夫链的条数，每条链使用各自的随机数。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>The probability p of accepting the largest sampled difference at the initial temperature.</source>
            <translation>在初始温度下，抽样所得的最大差值被接受的概率 p。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>The reheat temperature divided by the initial temperature.</source>
            <translation>回温后的温度与初始温度之比。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>The relative change in cost or entropy that counts as stable.</source>
            <translation>仍视为稳定的相对变化量，针对目标函数值或其熵。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>The run ends after the last level whose temperature is at least this.</source>
            <translation>不低于此温度的最后一级运行完后结束。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>The temperature is multiplied by this after each level. Automatic fits it to the budget.</source>
            <translation>每级温度等于上一级乘以此值。自动设置会使其与预算相匹配。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>The temperature is reduced by this after each level. Automatic fits it to the budget.</source>
            <translation>每级温度等于上一级减去此值。自动设置会使其与预算相匹配。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>The temperature of the first level, in the units of the cost. Automatic samples the instance.</source>
            <translation>第一级的温度，单位与目标函数值相同。自动设置会对实例抽样测定。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Tolerance</source>
            <translation>容差</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Variance of costs</source>
            <translation>目标函数值的方差</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>When the temperature changes: after a fixed count of moves, once the mean cost of two batches of moves agrees, or once the cost has hardly changed for several moves.</source>
            <translation>何时改变温度：移动达到固定次数后，相邻两批移动的平均目标函数值一致时，或目标函数值连续多步几乎不变时。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>Where the search starts, unless it continues from an earlier run. Automatic is random on a small instance and the construction heuristic on a large one.</source>
            <translation>搜索从哪里开始（从先前的运行继续时除外）。自动设置对小实例取随机解，对大实例取构造启发式的解。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>one a thread</source>
            <translation>每线程一条</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>repeat until the schedule or the budget ends:</source>
            <translation>重复，直到降温结束或预算用完：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/parameters.py"/>
            <source>s ← an initial solution; T ← the initial temperature</source>
            <translation>s ← 初始解；T ← 初始温度</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/preview.py"/>
            <source>Budget spent (%)</source>
            <translation>已用预算（%）</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/preview.py"/>
            <source>Level</source>
            <translation>温度级</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/preview.py"/>
            <source>Temperature, relative to the initial one</source>
            <translation>温度（相对于初始温度）</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/search.py"/>
            <source>All the temperature levels were run.</source>
            <translation>所有温度级均已运行完毕。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/search.py"/>
            <source>The best cost had stopped improving.</source>
            <translation>最优目标函数值已不再改进。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/search.py"/>
            <source>The entropy of the costs had become stable.</source>
            <translation>目标函数值的熵已趋于稳定。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/search.py"/>
            <source>The final temperature was reached.</source>
            <translation>已达到终止温度。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/annealing/temperatures.py"/>
            <source>The first moves measure the scale of the cost, and are accepted only if they improve it.</source>
            <translation>最初几次移动用于测量目标函数值的量级，只有带来改进才被接受。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/choices.py"/>
            <source>({count} more)</source>
            <translation>（另有 {count} 项）</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/choices.py"/>
            <source>A constraint, or else the shortest edge, takes it to {name}.</source>
            <translation>按约束（否则按最短的边），它前往 {name}。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/choices.py"/>
            <source>At {name}, it has no option to draw.</source>
            <translation>它在 {name} 没有可供抽取的候选项。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/choices.py"/>
            <source>At {position}, it has one option.</source>
            <translation>它在 {position} 只有一个候选项。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/choices.py"/>
            <source>At {position}, it has {count} options.</source>
            <translation>它在 {position} 有 {count} 个候选项。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/choices.py"/>
            <source>Choices so far: {names}.</source>
            <translation>已作的选择：{names}。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/choices.py"/>
            <source>Heuristic η</source>
            <translation>启发值 η</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/choices.py"/>
            <source>It chooses {option}, with probability {probability}.</source>
            <translation>它选择了 {option}，其概率为 {probability}。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/choices.py"/>
            <source>It starts at {name}.</source>
            <translation>它从 {name} 出发。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/choices.py"/>
            <source>Iteration {iteration}, ant {ant}.</source>
            <translation>第 {iteration} 次迭代，蚂蚁 {ant}。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/choices.py"/>
            <source>Option</source>
            <translation>候选项</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/choices.py"/>
            <source>Pheromone τ</source>
            <translation>信息素 τ</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>After</source>
            <translation>之后</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>After local search</source>
            <translation>局部搜索之后</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>Ant</source>
            <translation>蚂蚁</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>Ant {ant} of iteration {iteration} completes its solution.</source>
            <translation>第 {iteration} 次迭代的蚂蚁 {ant} 完成了它的解。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>Ants {first} to {last} of iteration {iteration} build theirs in the same way. This is the best.</source>
            <translation>第 {iteration} 次迭代的蚂蚁 {first} 至 {last} 以同样方式构造解。这是其中最好的。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>Before</source>
            <translation>之前</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>Cost as built</source>
            <translation>构造所得目标函数值</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>Deposit</source>
            <translation>释放量</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>Each ant moves the pheromone of its trails towards τ0.</source>
            <translation>每只蚂蚁都使所经路径的信息素向 τ0 靠拢。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>Every ant deposits on its trails, and more the better its solution is.</source>
            <translation>每只蚂蚁都在所经路径上释放信息素，解越好释放越多。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>Every ant deposits on its trails, and the best solution so far adds more.</source>
            <translation>每只蚂蚁都在所经路径上释放信息素，迄今最好的解还会额外释放。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>Every trail loses {percent}% of its pheromone.</source>
            <translation>每条路径的信息素都挥发 {percent}%。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>It does not beat the best so far.</source>
            <translation>它不优于目前的最优解。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>It is the best so far.</source>
            <translation>它是目前的最优解。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>Iteration {iteration}: deposit.</source>
            <translation>第 {iteration} 次迭代：释放信息素。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>Iteration {iteration}: evaporation.</source>
            <translation>第 {iteration} 次迭代：挥发。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>Only a best solution deposits. Every trail is then limited to between τmin and τmax.</source>
            <translation>只有一个最好的解释放信息素。随后每条路径都被限制在 τmin 与 τmax 之间。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>Only the best solution so far deposits.</source>
            <translation>只有迄今最好的解释放信息素。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>Only the best solution's trails lose {percent}% of theirs.</source>
            <translation>只有最好解所经路径的信息素挥发 {percent}%。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>The colony has stagnated, so every trail is reset to τmax.</source>
            <translation>蚁群已停滞，因此每条路径都重置为 τmax。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>The first ant follows an initial solution, which seeds the colony.</source>
            <translation>第一只蚂蚁沿着初始解走，为蚁群提供起点。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>Trail</source>
            <translation>路径</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/explanation.py"/>
            <source>{position} → {option}</source>
            <translation>{position} → {option}</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>About how many times an ant deviates from the best solution once the pheromone has converged.</source>
            <translation>信息素收敛后，一只蚂蚁大约偏离最优解多少次。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Ant Colony System</source>
            <translation>蚁群系统（ACS）</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Ant System</source>
            <translation>蚂蚁系统（AS）</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Ant colony</source>
            <translation>蚁群算法</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Ants</source>
            <translation>蚂蚁数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Ants build solutions choice by choice, guided by the pheromone that good solutions have deposited.</source>
            <translation>蚂蚁在较好的解留下的信息素引导下，一步一步地选择，构造出解。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Ants choose among this many nearest options. Large instances always use a candidate list.</source>
            <translation>蚂蚁在这么多个最近的候选项中选择。大实例总是使用候选列表。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Candidate list size</source>
            <translation>候选列表大小</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Colonies</source>
            <translation>蚁群数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Cost by iteration</source>
            <translation>各次迭代的目标函数值</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Elite weight</source>
            <translation>精英权重</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Elitist</source>
            <translation>精英蚂蚁系统</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>End after this many iterations.</source>
            <translation>经过这么多次迭代后结束。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Evaporation rate ρ</source>
            <translation>挥发率 ρ</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Expected deviations (sets τmin)</source>
            <translation>期望偏离次数（决定 τmin）</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Exploitation probability q0</source>
            <translation>贪心概率 q0</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Heuristic exponent β</source>
            <translation>启发因子 β</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Improve every ant's solution to a local optimum.</source>
            <translation>把每只蚂蚁的解改进到局部最优。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Initial pheromone τ0</source>
            <translation>初始信息素 τ0</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Iteration</source>
            <translation>迭代</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Local evaporation rate</source>
            <translation>局部挥发率</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>MAX-MIN</source>
            <translation>最大最小蚂蚁系统</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Pheromone exponent α</source>
            <translation>信息素因子 α</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Solutions built between two pheromone updates.</source>
            <translation>两次信息素更新之间构造的解数。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>The best-so-far solution deposits as much pheromone as this many ants.</source>
            <translation>目前的最优解释放的信息素相当于这么多只蚂蚁。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>The exponent of the heuristic value η, such as 1 / distance, in an option's weight.</source>
            <translation>启发信息 η（如 1 / 距离）在候选项权重中的指数。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>The exponent of the pheromone τ in an option's weight.</source>
            <translation>信息素 τ 在候选项权重中的指数。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>The fraction by which an ant moves the pheromone of the trails that it used towards τ0.</source>
            <translation>蚂蚁使走过的边上的信息素向 τ0 回落的比例。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>The fraction of the pheromone that evaporates in each iteration.</source>
            <translation>每次迭代中挥发掉的信息素比例。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>The number of independent colonies. With a fixed number, the result does not depend on the number of threads.</source>
            <translation>相互独立的蚁群数。数目固定时，结果与线程数无关。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>The pheromone on every trail at the start. Automatic derives it from the variant and the costs.</source>
            <translation>开始时每条边上的信息素。自动设置会根据算法变体和目标函数值确定。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>The probability that an ant takes the option of maximum weight instead of drawing one.</source>
            <translation>蚂蚁不经抽样、直接选择权重最大的候选项的概率。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Variant</source>
            <translation>变体</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>Which ants deposit pheromone. Ant System: every ant. Elitist: the best-so-far solution as well. Ant Colony System: only that one, with a local update by every ant. MAX-MIN: only the best, with the pheromone bounded by τmin and τmax.</source>
            <translation>由哪些蚂蚁释放信息素。蚂蚁系统：每只蚂蚁。精英蚂蚁系统：再加上目前的最优解。蚁群系统：只有该最优解，同时每只蚂蚁做局部更新。最大最小蚂蚁系统：只有最优解，且信息素限定在 τmin 与 τmax 之间。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>all</source>
            <translation>全部</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>ants</source>
            <translation>只蚂蚁</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/parameters.py"/>
            <source>as the ants</source>
            <translation>同蚂蚁数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/pseudocode.py"/>
            <source>      draw an option, with p ∝ τ^α × η^β</source>
            <translation>      按 p ∝ τ^α × η^β 抽取候选项</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/pseudocode.py"/>
            <source>    apply local search, if enabled</source>
            <translation>    若已启用，进行局部搜索</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/pseudocode.py"/>
            <source>    evaluate the solution</source>
            <translation>    评价该解</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/pseudocode.py"/>
            <source>    start an empty solution</source>
            <translation>    从空解开始</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/pseudocode.py"/>
            <source>    until it is complete:</source>
            <translation>    直到解完整：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/pseudocode.py"/>
            <source>  deposit: τ ← τ + Δτ, more for a lower cost</source>
            <translation>  释放：τ ← τ + Δτ，解越好越多</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/pseudocode.py"/>
            <source>  evaporate: τ ← (1 − ρ) × τ</source>
            <translation>  挥发：τ ← (1 − ρ) × τ</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/pseudocode.py"/>
            <source>  for each ant:</source>
            <translation>  对每只蚂蚁：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/pseudocode.py"/>
            <source>for each iteration:</source>
            <translation>对每次迭代：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/pseudocode.py"/>
            <source>put pheromone τ0 on every trail</source>
            <translation>把每条路径的信息素设为 τ0</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/search.py"/>
            <source>All the iterations were run.</source>
            <translation>所有迭代均已完成。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/ant_colony/search.py"/>
            <source>colonies must be at most {limit} for this instance to fit in memory.</source>
            <translation>colonies 不能超过 {limit}，否则内存容纳不下此实例。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>Bound</source>
            <translation>界限</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>Duplicate nodes</source>
            <translation>重复节点</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>Expanded {node}, and one of its children is the goal.</source>
            <translation>扩展了{node}，它的一个子节点就是目标。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>Expanded {node}.</source>
            <translation>扩展了{node}。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>Generated {node}.</source>
            <translation>生成了{node}。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>Heuristic</source>
            <translation>启发函数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>It is the goal.</source>
            <translation>它就是目标。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>It was the oldest of the {count} open nodes.</source>
            <translation>在 OPEN 表的 {count} 个节点中，它生成得最早。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>It was the only open node.</source>
            <translation>它是 OPEN 表中唯一的节点。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>Its f is above the bound, so the search backtracks.</source>
            <translation>它的 f 超过界限，因此搜索回溯。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>Its f is within the bound, so it is expanded next.</source>
            <translation>它的 f 未超过界限，因此接下来扩展它。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>Its f of {f} was the least of the {count} open nodes; the next has {second}.</source>
            <translation>它的 f 为 {f}，在 OPEN 表的 {count} 个节点中最小；其次为 {second}。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>New nodes</source>
            <translation>新节点</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>No path within {old} reaches the goal, and this was the least f pruned.</source>
            <translation>界限 {old} 之内没有路径到达目标，而这是被剪去的最小 f 值。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>Of the open nodes with the least f, {f}, and the least h, it was the newest.</source>
            <translation>在 OPEN 表中 f 最小（{f}）且 h 最小的节点里，它是最新的。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>Of the open nodes with the least f, {f}, it had the least h.</source>
            <translation>在 OPEN 表中 f 最小（{f}）的节点里，它的 h 最小。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>Open node</source>
            <translation>待扩展节点</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>Reached the goal: {node}.</source>
            <translation>到达目标：{node}。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>Search from the start with a bound of {bound}.</source>
            <translation>以 {bound} 为界限，从初始状态开始搜索。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>That is h of the start: no solution can be shorter.</source>
            <translation>这就是初始状态的 h：不可能有更短的解。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>This iteration has already reached it at no greater depth, so it is pruned.</source>
            <translation>本次迭代已在不更深的位置到达过它，因此将其剪去。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>f</source>
            <translation>f</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>g, moves made</source>
            <translation>g，已走步数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/explanation.py"/>
            <source>h, moves estimated</source>
            <translation>h，估计步数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/ida_star.py"/>
            <source>No solution has fewer than {count} moves.</source>
            <translation>不存在少于 {count} 步的解。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/parameters.py"/>
            <source>A*</source>
            <translation>A*</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/parameters.py"/>
            <source>Expands the node with the least evaluation function f = g + h. It is optimal, since h is admissible.</source>
            <translation>扩展估价函数 f = g + h 最小的节点。由于 h 是可采纳的，结果保证最优。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/parameters.py"/>
            <source>Frontier size</source>
            <translation>OPEN 表大小</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/parameters.py"/>
            <source>Heuristic weight</source>
            <translation>启发函数权重</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/parameters.py"/>
            <source>IDA*</source>
            <translation>IDA*</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/parameters.py"/>
            <source>Length of the path</source>
            <translation>路径长度</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/parameters.py"/>
            <source>Memory for recently visited states, which are not searched again. 0 stores only the path.</source>
            <translation>用于保存最近访问过的状态的内存，这些状态不再重复搜索。为 0 时只保存当前路径。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/parameters.py"/>
            <source>Memory limit (MB)</source>
            <translation>内存上限（MB）</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/parameters.py"/>
            <source>Nodes expanded</source>
            <translation>已扩展节点数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/parameters.py"/>
            <source>Nodes generated</source>
            <translation>已生成节点数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/parameters.py"/>
            <source>Searches depth first up to a bound on f, and raises it until it succeeds. Optimal in little memory.</source>
            <translation>在 f 的界限内做深度优先搜索，并逐步提高界限直到成功。保证最优，且占用内存很少。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/parameters.py"/>
            <source>The f bound</source>
            <translation>f 的界限</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/parameters.py"/>
            <source>The search stops before its nodes exceed this.</source>
            <translation>节点占用的内存超过此值之前，搜索即停止。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/parameters.py"/>
            <source>Transposition table (MB)</source>
            <translation>置换表（MB）</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/parameters.py"/>
            <source>f = g + weight × h. Above 1 the heuristic is no longer admissible: the search is faster, and its solution is at most this many times the optimal length.</source>
            <translation>f = g + 权重 × h。大于 1 时启发函数不再可采纳：搜索更快，解的长度至多为最优解的这么多倍。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/parameters.py"/>
            <source>f of the node expanded</source>
            <translation>被扩展节点的 f</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/parameters.py"/>
            <source>nodes</source>
            <translation>个节点</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>  at the end, raise the bound to the least f pruned</source>
            <translation>  搜完后，把界限提高到被剪枝的最小 f</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>  close it, and generate its children</source>
            <translation>  把它移入 CLOSED 表，生成子节点</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>  generate the next node</source>
            <translation>  生成下一个节点</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>  if it is the goal, return its path</source>
            <translation>  若它是目标，返回其路径</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>  if it was already reached, backtrack</source>
            <translation>  若它已被访问过，回溯</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>  if its f is above the bound, backtrack</source>
            <translation>  若其 f 超过界限，回溯</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>  if one is the goal, return its path</source>
            <translation>  若其中有目标，返回其路径</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>  open each that is new</source>
            <translation>  把新的放入 OPEN 表</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>  open each that is new or has a lower g</source>
            <translation>  把新的或 g 更小的放入 OPEN 表</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>  otherwise expand it</source>
            <translation>  否则扩展它</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>  take the node with the least f = g</source>
            <translation>  取出 f = g 最小的节点</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>  take the node with the least f = g + h</source>
            <translation>  取出 f = g + h 最小的节点</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>  take the node with the least f = g + w × h</source>
            <translation>  取出 f = g + w × h 最小的节点</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>  take the node with the least f = h</source>
            <translation>  取出 f = h 最小的节点</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>  take the oldest node</source>
            <translation>  取出最早生成的节点</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>put the start in the open list</source>
            <translation>把初始节点放入 OPEN 表</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>repeat, depth first from the start:</source>
            <translation>从初始节点起深度优先地重复：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>set the bound to h of the start</source>
            <translation>把界限设为初始节点的 h</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/pseudocode.py"/>
            <source>while the open list is not empty:</source>
            <translation>当 OPEN 表非空时：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/search.py"/>
            <source>The goal was reached. This algorithm does not prove optimality.</source>
            <translation>已到达目标。此算法不能证明最优性。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/search.py"/>
            <source>The search would exceed its memory limit of {limit} MB. Try IDA*, which needs far less.</source>
            <translation>搜索将超过 {limit} MB 的内存上限。请试试 IDA*，它所需的内存少得多。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/space_search.py"/>
            <source>Automatic heuristic: {name}.</source>
            <translation>自动选用的启发函数：{name}。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/space_search.py"/>
            <source>Every reachable state was searched.</source>
            <translation>所有可达的状态都已搜索。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/best_first/space_search.py"/>
            <source>No solution is shorter.</source>
            <translation>没有更短的解。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>  Increase σ if that path is longer than a random walk, else reduce it</source>
            <translation>  若该路径比随机游走长则增大 σ，否则减小 σ</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>  Sample λ points from N(m, σ² C), and rank them</source>
            <translation>  从 N(m, σ² C) 中采样 λ 个点并排序</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>  Stretch C along their steps, and along the path of m</source>
            <translation>  沿这些样本的步长和 m 的进化路径拉伸 C</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>  m ← the weighted mean of the better half</source>
            <translation>  m ← 较好一半样本的加权平均</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>A full matrix lets the sampling ellipse turn in any direction. With a diagonal one, its axes stay parallel to the variables. Above 200 variables it is always diagonal.</source>
            <translation>完整矩阵使采样椭圆可以转向任意方向；对角矩阵则使其各轴始终平行于变量轴。变量超过 200 个时总是使用对角矩阵。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>Active update</source>
            <translation>主动更新</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>Also reduce the variance in the directions of the worst samples.</source>
            <translation>同时减小最差样本方向上的方差。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>Axes of the ellipse, relative to the range</source>
            <translation>椭圆的轴长（相对于取值范围）</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>CMA-ES</source>
            <translation>CMA-ES</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>Covariance matrix</source>
            <translation>协方差矩阵</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>Diagonal</source>
            <translation>对角</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>Draw a mean m at random, and set C ← I</source>
            <translation>随机选取均值 m，令 C ← I</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>Each restart multiplies the population size by this (IPOP).</source>
            <translation>每次重启时种群规模乘以该值（IPOP）。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>Evaluations</source>
            <translation>评价次数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>Final local search</source>
            <translation>最终局部搜索</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>Full</source>
            <translation>完整</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>How many times to start again with a new population, once the last has converged.</source>
            <translation>上一个种群收敛后，用新种群重新开始的次数。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>Initial step size</source>
            <translation>初始步长</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>Population growth</source>
            <translation>种群增长倍数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>Population size</source>
            <translation>种群规模</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>Refine the best point of each population by BFGS, or by sequential quadratic programming if the constraints are formulas.</source>
            <translation>用 BFGS 改进每个种群的最好点；若约束是公式，则用序列二次规划。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>Repeat until converged:</source>
            <translation>重复直到收敛：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>Samples from a normal distribution, and adapts its mean, size and shape to the best samples.</source>
            <translation>从正态分布中采样，并根据最好的样本调整分布的均值、大小和形状。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>The initial standard deviation, as a fraction of each variable's range.</source>
            <translation>初始标准差，以各变量取值范围的比例表示。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>The samples in each generation of the first run. Automatic is 4 + 3 ln n for n variables.</source>
            <translation>首轮运行中每一代的样本数。n 个变量时自动取 4 + 3 ln n。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>evaluations</source>
            <translation>次评价</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/parameters.py"/>
            <source>until the budget ends</source>
            <translation>直到预算用完</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/search.py"/>
            <source>Generation {generation}: the mean moves towards the best {parents} of {size} samples.</source>
            <translation>第 {generation} 代：均值移向 {size} 个样本中最好的 {parents} 个。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/search.py"/>
            <source>Longest axis / shortest axis</source>
            <translation>最长轴 / 最短轴</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/search.py"/>
            <source>Mean</source>
            <translation>均值</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/search.py"/>
            <source>New mean</source>
            <translation>新均值</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/search.py"/>
            <source>Sample</source>
            <translation>样本</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/search.py"/>
            <source>Sampling ellipse</source>
            <translation>采样椭圆</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/search.py"/>
            <source>Selected samples</source>
            <translation>选中的样本</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/search.py"/>
            <source>Step of the mean</source>
            <translation>均值的移动</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/search.py"/>
            <source>Step size</source>
            <translation>步长</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/search.py"/>
            <source>The cost is undefined at every sample, so draw a new mean.</source>
            <translation>所有样本处的目标函数值均无定义，因此重新选取均值。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/search.py"/>
            <source>The step size grows: recent steps point the same way.</source>
            <translation>步长增大：最近几步方向一致。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/cma_es/search.py"/>
            <source>The step size shrinks: recent steps partly cancel.</source>
            <translation>步长减小：最近几步部分抵消。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>  If f(trial) ≤ f(x): x ← trial</source>
            <translation>  若 f(试验点) ≤ f(x)：x ← 试验点</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>  Select a base point and two individuals a, b</source>
            <translation>  选择基点和两个个体 a、b</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>  mutant ← base + F (a − b)</source>
            <translation>  变异向量 ← 基点 + F (a − b)</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>  trial ← each variable from the mutant with probability CR, else from x</source>
            <translation>  试验点 ← 每个变量以概率 CR 取自变异向量，否则取自 x</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>A population ends after this many generations.</source>
            <translation>种群在经过这么多代后结束。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>Adds the difference between two individuals to a third, so its steps follow the population's shape.</source>
            <translation>把两个个体之差加到第三个个体上，使步长顺应种群的形状。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>Differential evolution</source>
            <translation>差分进化</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>Draw a random population</source>
            <translation>随机生成种群</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>F and CR</source>
            <translation>F 与 CR</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>Generations</source>
            <translation>进化代数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>L-SHADE</source>
            <translation>L-SHADE</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>Repeat, for each target x:</source>
            <translation>对每个目标个体 x 重复：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>Spread, relative to the range</source>
            <translation>分散程度（相对于取值范围）</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>Strategy</source>
            <translation>策略</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>The base point, to which the difference is added, is a random individual or the best. L-SHADE moves the target towards one of the best, learns F and CR from its successes, and shrinks the population.</source>
            <translation>加上差分的基点是随机个体或最好个体。L-SHADE 使目标个体移向最好的若干个体之一，从成功的试验中学习 F 和 CR，并逐渐缩小种群。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>The difference vector is multiplied by this.</source>
            <translation>差分向量乘以该值。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>The individuals in the first generation.</source>
            <translation>第一代的个体数。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>The probability that the trial point takes a variable from the mutant. It takes at least one.</source>
            <translation>试验点的某个变量取自变异向量的概率。至少有一个变量取自变异向量。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>best/1/bin</source>
            <translation>best/1/bin</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/parameters.py"/>
            <source>rand/1/bin</source>
            <translation>rand/1/bin</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/search.py"/>
            <source>Accepted: it is no worse.</source>
            <translation>接受：没有变差。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/search.py"/>
            <source>Base point</source>
            <translation>基点</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/search.py"/>
            <source>Crossover rate CR</source>
            <translation>交叉概率 CR</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/search.py"/>
            <source>Difference a − b</source>
            <translation>差分 a − b</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/search.py"/>
            <source>From the base point to the mutant</source>
            <translation>从基点到变异向量</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/search.py"/>
            <source>Generation {generation}: build a trial point for individual {index}.</source>
            <translation>第 {generation} 代：为个体 {index} 构造试验点。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/search.py"/>
            <source>Its value</source>
            <translation>其函数值</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/search.py"/>
            <source>Mutant</source>
            <translation>变异向量</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/search.py"/>
            <source>Rejected: it is worse.</source>
            <translation>拒绝：它更差。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/search.py"/>
            <source>Scale factor F</source>
            <translation>缩放因子 F</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/search.py"/>
            <source>Target point</source>
            <translation>目标个体</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/search.py"/>
            <source>Trial point</source>
            <translation>试验点</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/differential_evolution/search.py"/>
            <source>Value of the target</source>
            <translation>目标个体的函数值</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/explanation.py"/>
            <source>A gene has the colour of the parent whose edge leads to it, or purple if neither's.</source>
            <translation>通向某基因的边来自哪个父代，它就用哪个父代的颜色；都不是则为紫色。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/explanation.py"/>
            <source>Cut after gene {cut}.</source>
            <translation>交叉点在基因 {cut} 之后。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/explanation.py"/>
            <source>Cuts after genes {first} and {second}.</source>
            <translation>交叉点在基因 {first} 和 {second} 之后。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/explanation.py"/>
            <source>Generation {generation}, offspring {number}.</source>
            <translation>第 {generation} 代，子代 {number}。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/explanation.py"/>
            <source>Generation {generation}, offspring {number}: the best of them.</source>
            <translation>第 {generation} 代，子代 {number}：本代最好的子代。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/explanation.py"/>
            <source>Genes changed by local search: {count}.</source>
            <translation>局部搜索改变的基因数：{count}。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/explanation.py"/>
            <source>It becomes no. {number} of the next generation.</source>
            <translation>它成为下一代的 {number} 号个体。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/explanation.py"/>
            <source>It is better, and replaces no. {number}.</source>
            <translation>它更好，因此取代 {number} 号个体。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/explanation.py"/>
            <source>It is no better than the parent that it would replace.</source>
            <translation>它不优于要替换的父代。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/explanation.py"/>
            <source>Its genes are blends of both parents'.</source>
            <translation>它的基因由两个父代混合而成。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/explanation.py"/>
            <source>Mutated genes: {genes}.</source>
            <translation>变异的基因：{genes}。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/explanation.py"/>
            <source>No crossover.</source>
            <translation>未交叉。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/explanation.py"/>
            <source>No offspring of this pair is better, so the first parent stays.</source>
            <translation>这对父代没有更好的子代，因此保留父代 1。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/explanation.py"/>
            <source>The initial population has no parents. Its best individual is no. {number}.</source>
            <translation>初始种群没有父代。其中最好的是 {number} 号个体。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/explanation.py"/>
            <source>The mutation changed nothing.</source>
            <translation>变异没有改变任何基因。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/factory.py"/>
            <source>population must be at most {limit} for this instance to fit in memory.</source>
            <translation>受内存限制，此实例的 population 不能超过 {limit}。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/factory.py"/>
            <source>populations must be at most {limit} for this instance to fit in memory.</source>
            <translation>populations 不能超过 {limit}，否则内存容纳不下此实例。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/in_place_search.py"/>
            <source>The population has converged: crossover no longer improves it.</source>
            <translation>种群已收敛：交叉不再带来改进。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>A larger tournament gives a higher selection pressure.</source>
            <translation>锦标赛规模越大，选择压力越大。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>Cost by generation</source>
            <translation>各代的目标函数值</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>Crossover rate</source>
            <translation>交叉概率</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>Deterministic crowding</source>
            <translation>确定性排挤</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>Diversity</source>
            <translation>多样性</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>Elite count</source>
            <translation>精英数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>End after this many generations.</source>
            <translation>进化这么多代后结束。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>Evolves a population: fit solutions are crossed and mutated, and their offspring replace them.</source>
            <translation>让种群进化：适应值高的解经过交叉和变异，由其子代取而代之。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>Generation</source>
            <translation>代数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>Generational</source>
            <translation>整代替换</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>Genetic algorithm</source>
            <translation>遗传算法</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>How many of the fittest individuals pass to the next generation unchanged.</source>
            <translation>多少个适应值最高的个体原样进入下一代。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>How parents are selected: as the fittest of a random sample, in proportion to rank, or in proportion to fitness, which is the margin by which a cost is better than the worst.</source>
            <translation>如何选择父代：取随机样本中适应值最高的，按排名决定概率，或使概率正比于适应值，即目标函数值优于最差个体的幅度。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>Improve every offspring to a local optimum.</source>
            <translation>把每个子代改进到局部最优。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>Mutation rate</source>
            <translation>变异概率</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>Populations</source>
            <translation>种群数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>Replacement</source>
            <translation>替换策略</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>Roulette</source>
            <translation>轮盘赌</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>The individuals in each generation.</source>
            <translation>每一代的个体数。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>The number of independent populations. With a fixed number, the result does not depend on the number of threads.</source>
            <translation>相互独立的种群数。数目固定时，结果与线程数无关。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>The offspring replace the whole generation, or each replaces its nearer parent if it is fitter, which preserves diversity.</source>
            <translation>子代替换整代，或者在适应值更高时替换更相似的那个父代，后者能保持种群的多样性。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>The probability pc that an offspring recombines two parents instead of copying one.</source>
            <translation>子代由两个父代重组而成（而非复制其中一个）的概率 pc。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>The probability pm of mutating an offspring.</source>
            <translation>子代发生变异的概率 pm。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>Tournament</source>
            <translation>锦标赛</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>Tournament size</source>
            <translation>锦标赛规模</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>elites must be less than the population size ({size}).</source>
            <translation>elites 必须小于种群规模（{size}）。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/parameters.py"/>
            <source>offspring</source>
            <translation>个子代</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/pseudocode.py"/>
            <source>    evaluate it, and apply replacement</source>
            <translation>    评价它，并执行替换</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/pseudocode.py"/>
            <source>    select two parents</source>
            <translation>    选择两个父代</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/pseudocode.py"/>
            <source>    with probability pc, cross them</source>
            <translation>    以概率 pc 交叉</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/pseudocode.py"/>
            <source>    with probability pm, mutate it</source>
            <translation>    以概率 pm 变异</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/pseudocode.py"/>
            <source>  copy the elite, if there is one</source>
            <translation>  若有精英，予以保留</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/pseudocode.py"/>
            <source>  for each offspring:</source>
            <translation>  对每个子代：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/pseudocode.py"/>
            <source>create and evaluate a population</source>
            <translation>生成并评价初始种群</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/pseudocode.py"/>
            <source>for each generation:</source>
            <translation>对每一代：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/search.py"/>
            <source>All the generations were run.</source>
            <translation>所有世代均已进化完毕。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/stages.py"/>
            <source>After repair</source>
            <translation>修复后</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/stages.py"/>
            <source>Crossover</source>
            <translation>交叉</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/stages.py"/>
            <source>Local search</source>
            <translation>局部搜索</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/stages.py"/>
            <source>Mutation</source>
            <translation>变异</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/stages.py"/>
            <source>Parent 1: {name}</source>
            <translation>父代 1：{name}</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/stages.py"/>
            <source>Parent 2: {name}</source>
            <translation>父代 2：{name}</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/genetic/stages.py"/>
            <source>no. {number}</source>
            <translation>{number} 号</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/explanation.py"/>
            <source>Accepted: it is the first improving neighbour.</source>
            <translation>接受：它是找到的第一个更优的邻居。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/explanation.py"/>
            <source>Accepted: it was drawn from the improving neighbours, weighted by gain.</source>
            <translation>接受：它是从更优的邻居中按改进量加权抽出的。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/explanation.py"/>
            <source>Accepted: no neighbour gives a larger improvement.</source>
            <translation>接受：没有改进更大的邻居。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/explanation.py"/>
            <source>Improving neighbours</source>
            <translation>更优的邻居</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/explanation.py"/>
            <source>Neighbours tried</source>
            <translation>已试邻居</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/explanation.py"/>
            <source>Stuck at a local optimum: no neighbour is better.</source>
            <translation>陷入局部最优：没有更优的邻居。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/explanation.py"/>
            <source>The climb ends here.</source>
            <translation>爬山到此结束。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/explanation.py"/>
            <source>The next step restarts at random.</source>
            <translation>下一步将随机重启。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>    s ← the one that the pivoting rule selects</source>
            <translation>    s ← 按选择规则选出的邻域解</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>    stop, or restart from a random solution</source>
            <translation>    停止，或从随机解重新开始</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>  else s is a local optimum:</source>
            <translation>  否则 s 是局部最优：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>  evaluate neighbours of s</source>
            <translation>  评价 s 的邻域解</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>  if one is better than s:</source>
            <translation>  若有邻域解优于 s：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>Best improvement</source>
            <translation>最佳改进</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>Cost against neighbours tried</source>
            <translation>目标函数值随已试邻居数的变化</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>First improvement</source>
            <translation>首次改进</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>Hill climbing</source>
            <translation>爬山法</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>How many times to restart from a random solution after a local optimum.</source>
            <translation>陷入局部最优后，从随机解重启的次数。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>Moves to a better neighbour until there is none. That is a local optimum, and not always the best one.</source>
            <translation>不断移向更优的邻居，直到没有为止。此时得到局部最优，但未必是全局最优。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>Neighbourhood sample size</source>
            <translation>邻域抽样数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>Neighbours</source>
            <translation>邻居数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>Pivoting rule</source>
            <translation>邻居选取规则</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>Stochastic</source>
            <translation>随机选取</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>The number of random neighbours evaluated when the neighbourhood is too large to enumerate.</source>
            <translation>邻域大得无法枚举时，随机抽取并评估的邻居数。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>Which improving neighbour to accept: the first one found, the best of all, or one drawn with a probability proportional to its gain.</source>
            <translation>接受哪个更优的邻居：最先找到的，所有邻居中最好的，或按改进量成比例随机抽取的。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>neighbours</source>
            <translation>个邻居</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>repeat until the budget ends:</source>
            <translation>重复，直到预算用完：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/parameters.py"/>
            <source>s ← an initial solution</source>
            <translation>s ← 初始解</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hill_climbing/search.py"/>
            <source>This move operator has too many neighbours to enumerate. Use first improvement.</source>
            <translation>此状态产生函数的邻居太多，无法枚举。请改用首次改进。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hybrid/jumps.py"/>
            <source>Jump in one variable.</source>
            <translation>在一个变量上跳跃。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hybrid/jumps.py"/>
            <source>New point</source>
            <translation>新的点</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hybrid/parameters.py"/>
            <source>  Refine the result by BFGS or SQP</source>
            <translation>  用 BFGS 或 SQP 改进结果</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hybrid/parameters.py"/>
            <source>  Take the best of a few random points, and jump in single variables</source>
            <translation>  取若干随机点中最好的一个，并在单个变量上跳跃</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hybrid/parameters.py"/>
            <source>  or run CMA-ES with small steps</source>
            <translation>  或以小步长运行 CMA-ES</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hybrid/parameters.py"/>
            <source>  or run CMA-ES, with a larger population than before</source>
            <translation>  或以比上次更大的种群运行 CMA-ES</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hybrid/parameters.py"/>
            <source>  or run differential evolution, for longer than before</source>
            <translation>  或运行比上次更久的差分进化</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hybrid/parameters.py"/>
            <source>Cost against points tried</source>
            <translation>目标函数值随尝试点数的变化</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hybrid/parameters.py"/>
            <source>Divides the budget among local search, CMA-ES and differential evolution, by their success.</source>
            <translation>根据各自的成效，在局部搜索、CMA-ES 和差分进化之间分配预算。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hybrid/parameters.py"/>
            <source>Local search, CMA-ES and differential evolution</source>
            <translation>局部搜索、CMA-ES 与差分进化</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hybrid/parameters.py"/>
            <source>Points</source>
            <translation>点数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hybrid/parameters.py"/>
            <source>Repeat the method that has used least of its share:</source>
            <translation>重复运行所用份额最少的方法：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hybrid/parameters.py"/>
            <source>Rounds</source>
            <translation>轮数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hybrid/parameters.py"/>
            <source>points</source>
            <translation>个点</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hybrid/search.py"/>
            <source>Change an integer by 1.</source>
            <translation>把一个整数变量改变 1。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/hybrid/search.py"/>
            <source>Draw {count} points at random.</source>
            <translation>随机选取 {count} 个点。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/explanation.py"/>
            <source>Accepted although the hotter replica is worse: the draw is below the probability.</source>
            <translation>高温副本虽然更差，仍被接受：随机数小于接受概率。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/explanation.py"/>
            <source>Accepted: the hotter replica is no worse, so it always moves down the ladder.</source>
            <translation>接受：高温副本不比低温副本差，因此总是移向低温。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/explanation.py"/>
            <source>Colder</source>
            <translation>低温</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/explanation.py"/>
            <source>Hotter</source>
            <translation>高温</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/explanation.py"/>
            <source>Rejected: the hotter replica is worse, and the draw is not below the probability.</source>
            <translation>拒绝：高温副本更差，且随机数不小于接受概率。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/explanation.py"/>
            <source>Replica</source>
            <translation>副本</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/explanation.py"/>
            <source>Replica {number} reaches the target before the next exchange.</source>
            <translation>副本 {number} 在下一次交换之前达到了目标。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/explanation.py"/>
            <source>Replicas {hot} and {cold} try to exchange temperatures.</source>
            <translation>副本 {hot} 与副本 {cold} 尝试交换温度。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/explanation.py"/>
            <source>Temperature ladder</source>
            <translation>温度阶梯</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/explanation.py"/>
            <source>{cost} at T = {temperature}</source>
            <translation>{cost}（T = {temperature}）</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>      the two replicas exchange temperatures</source>
            <translation>      两个副本交换温度</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>    if a random draw is below p:</source>
            <translation>    若随机数小于 p：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>    p ← exp((1/T cold − 1/T hot) (E cold − E hot))</source>
            <translation>    p ← exp((1/T低 − 1/T高) (E低 − E高))</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>  each replica makes Metropolis moves at its T</source>
            <translation>  各副本在各自的 T 下进行 Metropolis 移动</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>  for every second pair of adjacent temperatures:</source>
            <translation>  每隔一对，取相邻的两个温度：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>Burn-in fraction</source>
            <translation>预热比例</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>Cost against moves</source>
            <translation>目标函数值随移动次数的变化</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>Exchange rate</source>
            <translation>交换接受率</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>Highest temperature</source>
            <translation>最高温度</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>How many searches share the budget, each with its own random numbers.</source>
            <translation>共同分配预算的搜索个数，各自使用独立的随机数。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>In the units of the cost. Automatic samples the instance.</source>
            <translation>单位与目标函数值相同。自动：对实例抽样确定。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>Independent searches</source>
            <translation>独立搜索数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>Lowest temperature</source>
            <translation>最低温度</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>Moves between exchanges</source>
            <translation>交换间隔（移动数）</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>Parallel tempering</source>
            <translation>并行回火</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>Replicas</source>
            <translation>副本数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>Runs a Metropolis chain at each of several fixed temperatures, and lets neighbours exchange them.</source>
            <translation>在多个固定温度下各运行一条 Metropolis 链，并让相邻的链交换温度。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>Temperature of each replica</source>
            <translation>各副本的温度</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>The fraction of the budget in which one chain cools down the ladder and leaves a replica at each temperature. Automatic is 0 on a small instance.</source>
            <translation>预热所占的预算比例：一条链沿温度阶梯逐级降温，并在每个温度留下一个副本。自动：小实例为 0。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>The lowest temperature ({low}) must not exceed the highest temperature ({high}).</source>
            <translation>最低温度（{low}）不能超过最高温度（{high}）。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>The number of moves that each replica proposes between two rounds of exchanges.</source>
            <translation>两轮交换之间每个副本尝试的移动次数。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>The number of temperatures in the geometric ladder, each with one solution. A larger instance needs closer temperatures, or no exchange is accepted.</source>
            <translation>等比温度阶梯中的温度个数，每个温度对应一个解。实例越大，温度需要越接近，否则交换不会被接受。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>choose a geometric ladder of temperatures</source>
            <translation>选取一组等比的温度阶梯</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/parallel_tempering/parameters.py"/>
            <source>start one replica at each temperature</source>
            <translation>在每个温度下启动一个副本</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>  If f(x) ≤ f(p): its personal best p ← x</source>
            <translation>  若 f(x) ≤ f(p)：个体最优 p ← x</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>  g ← its neighbourhood's best at the generation's start</source>
            <translation>  g ← 本代开始时其邻域中最好的个体最优</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>  v ← w v + c1 r1 (p − x) + c2 r2 (g − x)</source>
            <translation>  v ← w v + c1 r1 (p − x) + c2 r2 (g − x)</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>  x ← x + v, within the bounds</source>
            <translation>  x ← x + v，且不越界</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>A particle's neighbourhood is the whole swarm, or itself and two others. In a ring a good point spreads slowly, so the swarm explores for longer.</source>
            <translation>粒子的邻域是整个粒子群，或它自己和另外两个粒子。在环形拓扑中，好的点传播得慢，因此粒子群探索得更久。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>Cognitive weight</source>
            <translation>认知系数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>Give each particle a random position x and velocity v</source>
            <translation>给每个粒子随机的位置 x 和速度 v</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>Global</source>
            <translation>全局</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>Inertia weight</source>
            <translation>惯性权重</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>Particle swarm</source>
            <translation>粒子群算法</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>Particles</source>
            <translation>粒子数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>Particles move with inertia, attracted by their own best points and by those of their neighbours.</source>
            <translation>粒子带着惯性运动，受自身最好位置和邻居最好位置的吸引。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>Repeat, for each particle:</source>
            <translation>对每个粒子重复：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>Ring</source>
            <translation>环形</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>Social weight</source>
            <translation>社会系数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>Speed and spread, relative to the range</source>
            <translation>速度与分散程度（相对于取值范围）</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>The attraction towards the best point of the particle's neighbourhood.</source>
            <translation>粒子邻域中最好的点对它的吸引力。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>The attraction towards the particle's personal best.</source>
            <translation>粒子的个体最优对它的吸引力。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>The fraction of its velocity that a particle keeps.</source>
            <translation>粒子保留其速度的比例。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>The size of the swarm.</source>
            <translation>粒子群的规模。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/parameters.py"/>
            <source>Topology</source>
            <translation>拓扑结构</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/search.py"/>
            <source>A new global best.</source>
            <translation>新的全局最优。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/search.py"/>
            <source>A new personal best.</source>
            <translation>新的个体最优。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/search.py"/>
            <source>Cognitive term</source>
            <translation>认知项</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/search.py"/>
            <source>Generation {generation}: particle {particle} follows the best point of particle {leader}.</source>
            <translation>第 {generation} 代：粒子 {particle} 追随粒子 {leader} 的最好位置。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/search.py"/>
            <source>Global best</source>
            <translation>全局最优</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/search.py"/>
            <source>Inertia term</source>
            <translation>惯性项</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/search.py"/>
            <source>It keeps its personal best.</source>
            <translation>个体最优保持不变。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/search.py"/>
            <source>Neighbourhood best</source>
            <translation>邻域最优</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/search.py"/>
            <source>Personal best before</source>
            <translation>此前的个体最优</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/search.py"/>
            <source>Personal bests</source>
            <translation>个体最优</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/search.py"/>
            <source>Social term</source>
            <translation>社会项</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/particle_swarm/search.py"/>
            <source>Velocities</source>
            <translation>速度</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/random_search/parameters.py"/>
            <source>    best ← s</source>
            <translation>    best ← s</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/random_search/parameters.py"/>
            <source>  if cost(s) &lt; cost(best):</source>
            <translation>  若 cost(s) &lt; cost(best)：</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/random_search/parameters.py"/>
            <source>  s ← a random solution</source>
            <translation>  s ← 随机解</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/random_search/parameters.py"/>
            <source>Cost against solutions drawn</source>
            <translation>目标函数值随抽样次数的变化</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/random_search/parameters.py"/>
            <source>Draws independent random solutions and keeps the best: the baseline that any algorithm should beat.</source>
            <translation>独立地抽取随机解并保留最好的一个：任何算法都应胜过这一基准。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/random_search/parameters.py"/>
            <source>End after each search has drawn this many solutions.</source>
            <translation>每个搜索抽取这么多个解后结束。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/random_search/parameters.py"/>
            <source>Random search</source>
            <translation>随机搜索</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/random_search/parameters.py"/>
            <source>Samples</source>
            <translation>样本数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/random_search/parameters.py"/>
            <source>best ← a random solution</source>
            <translation>best ← 随机解</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/random_search/parameters.py"/>
            <source>solutions</source>
            <translation>个解</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/random_search/search.py"/>
            <source>All the samples were drawn.</source>
            <translation>已抽完全部样本。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/random_search/search.py"/>
            <source>Best before</source>
            <translation>此前最优值</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/random_search/search.py"/>
            <source>Discarded: it is not better.</source>
            <translation>舍弃：它并不更好。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/random_search/search.py"/>
            <source>Draw random solution {number}.</source>
            <translation>抽取第 {number} 个随机解。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/random_search/search.py"/>
            <source>Kept: it is the best so far.</source>
            <translation>保留：它是目前最好的解。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/search_count.py"/>
            <source>{name} must be at most {limit} for this instance to fit in memory.</source>
            <translation>对于此实例，{name} 不能超过 {limit}，否则内存不足。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/explanation.py"/>
            <source>Accepted although worse: no candidate is better.</source>
            <translation>虽然更差，仍被接受：没有更好的候选移动。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/explanation.py"/>
            <source>Accepted by aspiration: it is tabu, but gives the best solution so far.</source>
            <translation>按特赦准则接受：它虽被禁忌，但得到了目前最好的解。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/explanation.py"/>
            <source>Accepted: every better candidate is tabu.</source>
            <translation>接受：更好的候选移动都被禁忌。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/explanation.py"/>
            <source>Accepted: it is the best candidate, and is not tabu.</source>
            <translation>接受：它是最好的候选移动，且未被禁忌。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/explanation.py"/>
            <source>Accepted: the search has stagnated, so it diversifies by random moves.</source>
            <translation>接受：搜索已停滞，因此用随机移动进行分散搜索。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/explanation.py"/>
            <source>Attribute</source>
            <translation>禁忌对象</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/explanation.py"/>
            <source>Best candidates</source>
            <translation>最好的候选移动</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/explanation.py"/>
            <source>Candidates</source>
            <translation>候选数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/explanation.py"/>
            <source>Change</source>
            <translation>变化量</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/explanation.py"/>
            <source>Move</source>
            <translation>移动</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/explanation.py"/>
            <source>No candidate move is admissible.</source>
            <translation>没有可接受的候选移动。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/explanation.py"/>
            <source>Remaining</source>
            <translation>剩余</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/explanation.py"/>
            <source>Tabu list and tenures</source>
            <translation>禁忌表与禁忌长度</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/explanation.py"/>
            <source>The solution stays as it is, and every tenure falls by 1.</source>
            <translation>解保持不变，所有剩余禁忌长度减 1。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/explanation.py"/>
            <source>allowed</source>
            <translation>允许</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/explanation.py"/>
            <source>aspires</source>
            <translation>特赦</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/explanation.py"/>
            <source>tabu</source>
            <translation>禁忌</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>    unless it gives a new best (aspiration)</source>
            <translation>    除非它得到新的最优解（特赦）</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>  after long stagnation, make random moves</source>
            <translation>  长期停滞后，进行随机移动</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>  apply the best remaining move, even if worse</source>
            <translation>  执行剩余移动中最好的，即使更差</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>  drop each move that adds a tabu attribute,</source>
            <translation>  排除会加入禁忌对象的移动，</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>  evaluate the candidate moves of s</source>
            <translation>  评价 s 的候选移动</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>  make the attributes that it removed tabu</source>
            <translation>  将它移除的对象加入禁忌表</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>  reduce the older tenures by 1</source>
            <translation>  较早对象的剩余禁忌长度减 1</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>A random tenure is drawn for each move, from half to one and a half times the tabu tenure. It breaks the cycles that a fixed tenure can fall into.</source>
            <translation>随机：每次移动在禁忌长度的 0.5 至 1.5 倍之间抽取，可打破固定长度可能陷入的循环。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>After this many iterations without a new best solution, make some random moves that are not tabu. 0 never does.</source>
            <translation>连续这么多次迭代没有新的最优解后，进行若干次未被禁忌的随机移动。0 表示从不。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>Allow a tabu move if it gives the best solution so far.</source>
            <translation>若禁忌移动得到目前最好的解，则允许该移动。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>Always takes the best candidate move, even a worsening one, but may not undo its recent moves.</source>
            <translation>总是选择最好的候选移动，即使它使解变差，但不允许撤销最近的移动。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>Aspiration</source>
            <translation>特赦准则</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>Candidate moves</source>
            <translation>候选移动数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>Cost against iterations</source>
            <translation>目标函数值随迭代次数的变化</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>Fixed</source>
            <translation>固定</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>Iterations</source>
            <translation>迭代次数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>Iterations before diversifying</source>
            <translation>分散搜索前的迭代次数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>Tabu search</source>
            <translation>禁忌搜索</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>Tabu tenure</source>
            <translation>禁忌长度</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>Tenure rule</source>
            <translation>禁忌长度规则</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>The number of iterations for which an attribute that a move removed may not be added again. With 0, nothing is tabu.</source>
            <translation>被移动移除的对象在这么多次迭代内不得再次加入。为 0 时没有禁忌。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>The number of random moves that an iteration evaluates. If the neighbourhood is no larger, it evaluates every move. Automatic samples only a large neighbourhood.</source>
            <translation>每次迭代评价的随机移动数。若邻域不大于此数，则评价全部移动。自动：只对大邻域抽样。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>What the iterations did</source>
            <translation>各类迭代所占比例</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>candidates</source>
            <translation>个候选</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/tabu_search/parameters.py"/>
            <source>s ← an initial solution; the tabu list is empty</source>
            <translation>s ← 初始解；禁忌表为空</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/trajectory_search.py"/>
            <source>Evaluate the initial solution.</source>
            <translation>评价初始解。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/trajectory_search.py"/>
            <source>repairs a violated constraint</source>
            <translation>修复被违反的约束</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/trajectory_search.py"/>
            <source>violates a constraint</source>
            <translation>违反约束</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/vectors/local_search.py"/>
            <source>Accepted: it is better.</source>
            <translation>接受：它更好。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/vectors/local_search.py"/>
            <source>BFGS: change {name} slightly, to estimate the gradient.</source>
            <translation>BFGS：微调 {name} 以估计梯度。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/vectors/local_search.py"/>
            <source>BFGS: try a step along the descent direction.</source>
            <translation>BFGS：沿下降方向试探一步。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/vectors/local_search.py"/>
            <source>Rejected: it is no better.</source>
            <translation>拒绝：没有更好。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/vectors/optimiser.py"/>
            <source>With so many variables, the population size is at most {limit}.</source>
            <translation>变量这么多时，种群规模最多为 {limit}。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/vectors/optimiser.py"/>
            <source>undefined</source>
            <translation>无定义</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/vectors/optimiser.py"/>
            <source>{cost}, violation {violation}</source>
            <translation>{cost}，违反量 {violation}</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/vectors/parameters.py"/>
            <source>Cost against evaluations</source>
            <translation>目标函数值随评价次数的变化</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/vectors/parameters.py"/>
            <source>Optionally, refine the best point by local search and restart</source>
            <translation>可选：用局部搜索改进最好的点，然后重启</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/vectors/parameters.py"/>
            <source>Restarts</source>
            <translation>重启次数</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/vectors/population.py"/>
            <source>The last generation is complete.</source>
            <translation>最后一代已完成。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/vectors/population.py"/>
            <source>The last population has used its share of the budget.</source>
            <translation>最后一个种群已用完其预算份额。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/vectors/population.py"/>
            <source>The population has converged.</source>
            <translation>种群已收敛。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/vectors/population.py"/>
            <source>Tolerated violation</source>
            <translation>容许的违反量</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/vectors/sqp.py"/>
            <source>SQP: estimate the gradients.</source>
            <translation>SQP：估计梯度。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/vectors/sqp.py"/>
            <source>SQP: evaluate the constraints.</source>
            <translation>SQP：计算约束的值。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/vectors/sqp.py"/>
            <source>SQP: move onto the constraints.</source>
            <translation>SQP：移动到约束上。</translation>
        </message>
        <message>
            <location filename="../../solvers/algorithms/vectors/sqp.py"/>
            <source>SQP: try the step that a quadratic model of the problem suggests.</source>
            <translation>SQP：试探问题的二次模型给出的一步。</translation>
        </message>
        <message>
            <location filename="../../solvers/api.py"/>
            <source>auto chooses its own parameters. Name an algorithm to set them.</source>
            <translation>auto 会自行选择参数。要设置参数，请指定算法。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/algorithm.py"/>
            <source>{algorithm} has no preset '{preset}'. It has: {names}.</source>
            <translation>{algorithm} 没有预设“{preset}”。可用的有：{names}。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>All points</source>
            <translation>所有点</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Bar</source>
            <translation>竖线</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Comma</source>
            <translation>逗号</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Decimal mark</source>
            <translation>小数点符号</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Determines whether 1,234 is a decimal fraction or a grouped integer.</source>
            <translation>决定 1,234 是小数还是带千位分隔符的整数。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Hidden rows</source>
            <translation>隐藏的行</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Ignore other constraints</source>
            <translation>忽略其他约束</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Include</source>
            <translation>包含</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Map points</source>
            <translation>地图中的点</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Of a text file, such as utf-8, gbk or cp1250.</source>
            <translation>文本文件的编码，例如 utf-8、gbk 或 cp1250。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Open a file that has unsupported constraints, such as time windows, and solve it without them.</source>
            <translation>打开含有不支持的约束（如时间窗）的文件，并在忽略这些约束的情况下求解。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Point</source>
            <translation>句点</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Points of routes</source>
            <translation>路线上的点</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Semicolon</source>
            <translation>分号</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Separator</source>
            <translation>分隔符</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Skip</source>
            <translation>跳过</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Space</source>
            <translation>空格</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Tab</source>
            <translation>制表符</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>The character between columns.</source>
            <translation>列之间的分隔字符。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>The name or number of a workbook's sheet.</source>
            <translation>工作簿中工作表的名称或序号。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Waypoints</source>
            <translation>航点</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>What each column is, in turn, such as name,lon,lat; 'skip' leaves one out. Or role:heading for some.</source>
            <translation>依次说明每一列是什么，例如 name,lon,lat；“skip”表示跳过一列。也可用“角色:表头”只指定部分列。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Whether the hidden or filtered rows of a workbook's sheet are read.</source>
            <translation>是否读取工作表中隐藏或被筛选掉的行。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/file_options.py"/>
            <source>Which points of a GPX or GeoJSON file are the locations.</source>
            <translation>GPX 或 GeoJSON 文件中的哪些点作为地点。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/formats.py"/>
            <source>This problem is read only from problem files that Annealab saved.</source>
            <translation>此问题只能从 Annealab 保存的问题文件读取。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/formats.py"/>
            <source>This problem's solutions are read only from result .json files.</source>
            <translation>此问题的解只能从 .json 结果文件读取。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/model.py"/>
            <source>No solution was found.</source>
            <translation>没有找到解。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/model.py"/>
            <source>infeasible</source>
            <translation>不可行</translation>
        </message>
        <message>
            <location filename="../../solvers/core/parameters.py"/>
            <source>Unknown key '{key}'. The valid keys are: {names}.</source>
            <translation>未知的键“{key}”。有效的键有：{names}。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/parameters.py"/>
            <source>a number</source>
            <translation>为数字</translation>
        </message>
        <message>
            <location filename="../../solvers/core/parameters.py"/>
            <source>an integer</source>
            <translation>是整数</translation>
        </message>
        <message>
            <location filename="../../solvers/core/parameters.py"/>
            <source>one of {choices}</source>
            <translation>为 {choices} 之一</translation>
        </message>
        <message>
            <location filename="../../solvers/core/parameters.py"/>
            <source>true or false</source>
            <translation>为 true 或 false</translation>
        </message>
        <message>
            <location filename="../../solvers/core/parameters.py"/>
            <source>{name} must be {expected}, not '{value}'.</source>
            <translation>{name}必须{expected}，而不是“{value}”。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/problem.py"/>
            <source>Name a file or an example to solve.</source>
            <translation>请指定要求解的文件或示例。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/problem.py"/>
            <source>{problem} has no algorithm '{name}'. It has: {names}.</source>
            <translation>{problem} 没有“{name}”这种算法。现有：{names}。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/table_schema.py"/>
            <source>The file has constraints that Annealab does not model: {names}. To ignore them, set {option}.</source>
            <translation>文件中含有 Annealab 未建模的约束：{names}。若要忽略它们，请设置 {option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/table_schema.py"/>
            <source>The file has constraints that Annealab does not model: {names}. To ignore them, set {option}. If these columns mean something else, specify the roles, as in {columns}.</source>
            <translation>文件中含有 Annealab 不支持的约束：{names}。要忽略它们，请设置 {option}。如果这些列另有含义，请指定各列的用途，例如 {columns}。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/table_schema.py"/>
            <source>These constraints are ignored, and may be violated: {names}.</source>
            <translation>以下约束已被忽略，可能会被违反：{names}。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/table_schema.py"/>
            <source>This table is a distance matrix. If it is not, specify its columns with {option}.</source>
            <translation>此表格是距离矩阵。如果不是，请用 {option} 指定各列。</translation>
        </message>
        <message>
            <location filename="../../solvers/core/table_schema.py"/>
            <source>{constraint} ({headers})</source>
            <translation>{constraint}（{headers}）</translation>
        </message>
        <message>
            <location filename="../../solvers/core/table_schema.py"/>
            <source>{one}, {other}</source>
            <translation>{one}、{other}</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/parameters.py"/>
            <source>Both copy a segment from one parent. Order crossover fills the rest in the other's order; partially mapped crossover preserves as many of the other's positions as it can.</source>
            <translation>两者都从一个父代复制一段。顺序交叉按另一父代的顺序填入其余部分；部分映射交叉则尽量保留另一父代中的位置。</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/parameters.py"/>
            <source>Order (OX)</source>
            <translation>顺序交叉（OX）</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/parameters.py"/>
            <source>Partially mapped (PMX)</source>
            <translation>部分映射（PMX）</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/parameters.py"/>
            <source>Reverse a segment (inversion)</source>
            <translation>逆转一段（倒位）</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/parameters.py"/>
            <source>Swap two</source>
            <translation>交换两个</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/parameters.py"/>
            <source>The random move applied to a mutated offspring.</source>
            <translation>对变异的子代所做的随机改动。</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/permutation_moves.py"/>
            <source>Put {one} before {other}.</source>
            <translation>把 {one} 移到 {other} 之前。</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/permutation_moves.py"/>
            <source>Reverse the segment {segment}.</source>
            <translation>逆转片段 {segment}。</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/permutation_moves.py"/>
            <source>Swap {one} and {other}.</source>
            <translation>交换 {one} 和 {other}。</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_moves.py"/>
            <source>Change {name} from {old} to {new}.</source>
            <translation>把 {name} 从 {old} 改为 {new}。</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_moves.py"/>
            <source>Move from {old} to {new}.</source>
            <translation>从 {old} 移到 {new}。</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>A blend draws each value from around its parents' two. One point takes the first values from one parent and the rest from the other.</source>
            <translation>混合交叉在两个父代取值的附近抽取每个值。单点交叉从一个父代取前面的值，从另一个父代取其余的值。</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>A gene is a variable's value, mutated by noise, or one bit of it, mutated by a flip. Strings of bits are crossed at one point.</source>
            <translation>基因是变量的值（通过扰动变异），或是其中的一个二进制位（通过翻转变异）。二进制串采用单点交叉。</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>A step up or down in one variable, or noise of the step's size in all of them.</source>
            <translation>在一个变量上增减一步，或给所有变量加上与步长相当的扰动。</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>Adaptive step size</source>
            <translation>自适应步长</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>Along the axes</source>
            <translation>沿坐标轴</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>An adaptive step changes one variable. It grows when accepted, shrinks when rejected, and is sometimes replaced by a long jump. The others add noise to every variable, resampled until it is within the bounds.</source>
            <translation>自适应步长每次改变一个变量，被接受时增大，被拒绝时减小，偶尔代之以远跳。其他方式给每个变量加上扰动，并反复抽样直到落在取值范围内。</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>Best available</source>
            <translation>最佳可用算法</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>Binary</source>
            <translation>二进制</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>Bits</source>
            <translation>编码位数</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>Blend (BLX-0.5)</source>
            <translation>混合（BLX-0.5）</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>Cauchy noise</source>
            <translation>柯西扰动</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>Encoding scheme</source>
            <translation>编码方式</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>For each variable. Each bit halves the spacing.</source>
            <translation>指每个变量的位数。每多一位，间距减半。</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>Gaussian noise</source>
            <translation>高斯扰动</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>Move operator</source>
            <translation>状态产生函数</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>One point</source>
            <translation>单点交叉</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>Real</source>
            <translation>实数</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>Step decay factor</source>
            <translation>步长衰减系数</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>T (u1 - u2)</source>
            <translation>T (u1 - u2)</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>The noise is multiplied by this.</source>
            <translation>扰动要乘以此值。</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>The step size at the start of each climb.</source>
            <translation>每次爬山开始时的步长。</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>The step size is multiplied by this after each noise move, or when no axis step improves.</source>
            <translation>每次扰动之后，或沿各坐标轴都无改进时，步长乘以此值。</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>The strongest algorithm for this instance and budget.</source>
            <translation>适合此实例和预算的最强算法。</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>Uniform noise</source>
            <translation>均匀扰动</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/real_parameters.py"/>
            <source>a tenth of the range</source>
            <translation>范围的十分之一</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/segment_moves.py"/>
            <source>Exchange two segments</source>
            <translation>互换两段</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/segment_moves.py"/>
            <source>Relocate a segment (Or-opt)</source>
            <translation>移动一段（Or-opt）</translation>
        </message>
        <message>
            <location filename="../../solvers/encodings/segment_moves.py"/>
            <source>Reverse a segment (2-opt)</source>
            <translation>逆转一段（2-opt）</translation>
        </message>
        <message>
            <location filename="../../solvers/errors.py"/>
            <source>This file holds Python code, which runs only if you agree. Read it, then add --trust, or trust=True in Python.</source>
            <translation>此文件包含 Python 代码，经你同意后才会运行。请先阅读代码，再加上 --trust（在 Python 中为 trust=True）。</translation>
        </message>
        <message>
            <location filename="../../solvers/errors.py"/>
            <source>{file}: {cause}</source>
            <translation>{file}：{cause}</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/baseline.py"/>
            <source>the best found in this experiment</source>
            <translation>本实验找到的最好值</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/baseline.py"/>
            <source>the cost without violations</source>
            <translation>无冲突时的值</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/baseline.py"/>
            <source>the proved optimum</source>
            <translation>已证明的最优值</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/baseline.py"/>
            <source>{first}, {second}</source>
            <translation>{first}，{second}</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/cluster.py"/>
            <source>A cluster needs Dask, which is not installed. Install annealab[cluster].</source>
            <translation>使用集群需要 Dask，但尚未安装。请安装 annealab[cluster]。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/cluster.py"/>
            <source>Dask's settings require encryption, so the address must begin with tls://.</source>
            <translation>Dask 的设置要求加密，因此地址必须以 tls:// 开头。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/cluster.py"/>
            <source>Enter the address of the Dask scheduler, such as tcp://HOST:8786.</source>
            <translation>请输入 Dask 调度器的地址，例如 tcp://HOST:8786。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/cluster.py"/>
            <source>No Dask scheduler responds at {address}: {cause}</source>
            <translation>{address} 上没有 Dask 调度器响应：{cause}</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/cluster.py"/>
            <source>The Dask scheduler at {address} has no workers.</source>
            <translation>{address} 上的 Dask 调度器没有工作进程。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/cluster.py"/>
            <source>{address} needs a CA file and a client certificate in Dask's TLS settings.</source>
            <translation>连接 {address} 需要在 Dask 的 TLS 设置中指定 CA 文件和客户端证书。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/cluster_executor.py"/>
            <source>The Dask worker at {address} cannot import Annealab. Install version {expected} there.</source>
            <translation>{address} 上的 Dask 工作进程无法导入 Annealab。请在该处安装 {expected} 版。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/cluster_executor.py"/>
            <source>The Dask worker at {address} has Annealab {version}. Install version {expected} there.</source>
            <translation>{address} 上的 Dask 工作进程使用的是 Annealab {version}。请在该处安装 {expected} 版。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/cluster_executor.py"/>
            <source>The connection to the Dask scheduler at {address} was lost.</source>
            <translation>与 {address} 上的 Dask 调度器的连接已断开。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/experiment.py"/>
            <source>Automatic is the cost, unless there is a target or several configurations always prove optimality.</source>
            <translation>“自动”按目标函数值排名，除非设有目标值，或有多组配置总能证明最优。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/experiment.py"/>
            <source>Rank by</source>
            <translation>排名依据</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/experiment.py"/>
            <source>Success tolerance (%)</source>
            <translation>成功容差（%）</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/experiment.py"/>
            <source>Without a target, a run succeeds if it comes this close to the optimum or the best known cost.</source>
            <translation>未设目标值时，与最优值或已知最好值的差距不超过此值即算成功。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export.py"/>
            <source>Annealab experiment</source>
            <translation>Annealab 实验</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export.py"/>
            <source>Every run</source>
            <translation>每次运行</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export.py"/>
            <source>Expected running times</source>
            <translation>期望运行时间</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export.py"/>
            <source>Mean ranks</source>
            <translation>平均秩</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export.py"/>
            <source>Report with plots</source>
            <translation>带图表的报告</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export.py"/>
            <source>{file}: the formats for an experiment are {suffixes}.</source>
            <translation>{file}：实验可用的格式为 {suffixes}。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export.py"/>
            <source>{table} as {format}</source>
            <translation>{table}（{format}）</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export_tables.py"/>
            <source>Configuration</source>
            <translation>配置</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export_tables.py"/>
            <source>Gap (%)</source>
            <translation>差距（%）</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export_tables.py"/>
            <source>Gap from</source>
            <translation>差距基准</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export_tables.py"/>
            <source>Reference cost</source>
            <translation>参考值</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export_tables.py"/>
            <source>Statistic</source>
            <translation>统计量</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export_tables.py"/>
            <source>Steps to target</source>
            <translation>达标步数</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export_tables.py"/>
            <source>Success</source>
            <translation>成功</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export_tables.py"/>
            <source>Successful runs</source>
            <translation>成功次数</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export_tables.py"/>
            <source>Target gap</source>
            <translation>目标差距</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export_tables.py"/>
            <source>Target gap (%)</source>
            <translation>目标差距（%）</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export_tables.py"/>
            <source>Test</source>
            <translation>检验</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export_tables.py"/>
            <source>The p-values are {methods}.</source>
            <translation>p 值的计算方法：{methods}。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export_tables.py"/>
            <source>not significant</source>
            <translation>不显著</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/export_tables.py"/>
            <source>significant</source>
            <translation>显著</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/figures.py"/>
            <source>A stronger colour is better.</source>
            <translation>颜色越浓越好。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/figures.py"/>
            <source>Best cost so far, with the median and quartiles</source>
            <translation>当前最好值的中位数与四分位数</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/figures.py"/>
            <source>Effort of each run to reach the target</source>
            <translation>每次运行达到目标值所用的计算量</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/figures.py"/>
            <source>Final cost of each run</source>
            <translation>每次运行的最终目标函数值</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/figures.py"/>
            <source>Fraction of all runs</source>
            <translation>占全部运行的比例</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/figures.py"/>
            <source>No run reached the target. A success tolerance of a few per cent would show more.</source>
            <translation>没有运行达到目标值。把成功容差设为百分之几，可看到更多内容。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/figures.py"/>
            <source>Runs that have reached the target</source>
            <translation>已达到目标值的运行</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/figures.py"/>
            <source>Runs that have reached the target, {cost}</source>
            <translation>已达到目标值 {cost} 的运行</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/figures.py"/>
            <source>Some curves are the same, so one hides another.</source>
            <translation>有些曲线完全相同，因此互相遮盖。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/figures.py"/>
            <source>The best {limit} of {count} configurations.</source>
            <translation>{count} 组配置中最好的 {limit} 组。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/figures.py"/>
            <source>The target is {percent}% from {reference}.</source>
            <translation>目标是与{reference}相差不超过 {percent}%。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/figures.py"/>
            <source>The target is {reference}.</source>
            <translation>目标是{reference}。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/figures.py"/>
            <source>cost</source>
            <translation>目标函数值</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/figures.py"/>
            <source>seconds</source>
            <translation>秒数</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/figures.py"/>
            <source>steps</source>
            <translation>步数</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/figures.py"/>
            <source>{algorithm}, {preset}: median {measure}</source>
            <translation>{algorithm}，{preset}：{measure}的中位数</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/figures.py"/>
            <source>{instance}: {title}</source>
            <translation>{instance}：{title}</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/figures.py"/>
            <source>{name} ({count} unsolved)</source>
            <translation>{name}（{count} 次未解出）</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/formatting.py"/>
            <source>each until its algorithm terminates</source>
            <translation>各自运行到算法结束</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/formatting.py"/>
            <source>or until it reaches {target}</source>
            <translation>或直到达到 {target}</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/formatting.py"/>
            <source>{count} days</source>
            <translation>{count} 天</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/formatting.py"/>
            <source>{count} evaluations each</source>
            <translation>每次评价 {count} 次</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/formatting.py"/>
            <source>{count} h</source>
            <translation>{count} 小时</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/formatting.py"/>
            <source>{count} min</source>
            <translation>{count} 分钟</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/formatting.py"/>
            <source>{count} s</source>
            <translation>{count} 秒</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/formatting.py"/>
            <source>{names} and {count} more</source>
            <translation>{names} 及另外 {count} 个</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/formatting.py"/>
            <source>{name} = {value}</source>
            <translation>{name} = {value}</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/formatting.py"/>
            <source>{seconds} s each</source>
            <translation>每次 {seconds} 秒</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/formatting.py"/>
            <source>{steps} steps each</source>
            <translation>每次 {steps} 步</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/formatting.py"/>
            <source>“{name}”</source>
            <translation>“{name}”</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/plan.py"/>
            <source>Evaluations cannot be counted for {names}, where a step is not one cost evaluation. Limit the time instead, or turn off any local search.</source>
            <translation>无法统计{names}的评价次数，因为其一步不等于一次目标函数评价。请改用时间限制，或关闭局部搜索。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/plan.py"/>
            <source>Limit either the steps or the evaluations, not both.</source>
            <translation>步数和评价次数只能限制其中一项。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/plan.py"/>
            <source>The experiment has {count} runs, but may have at most {limit}. Use fewer seeds or values.</source>
            <translation>实验共有 {count} 次运行，但最多只能有 {limit} 次。请减少种子或取值。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/plan.py"/>
            <source>The experiment is empty: select at least one algorithm.</source>
            <translation>实验为空：请至少选择一种算法。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/plan.py"/>
            <source>The experiment is empty: select at least one instance.</source>
            <translation>实验为空：请至少选择一个实例。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/plan.py"/>
            <source>The instances of an experiment must all be of one problem.</source>
            <translation>一个实验的所有实例必须属于同一种问题。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/plan.py"/>
            <source>{count} algorithms</source>
            <translation>{count} 种算法</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/plan.py"/>
            <source>{count} instances</source>
            <translation>{count} 个实例</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/plan.py"/>
            <source>{subject} on {instances}</source>
            <translation>{instances} 上的{subject}</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/report.py"/>
            <source>A run limited by time cannot be repeated exactly.</source>
            <translation>受时间限制的运行无法精确重现。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/report.py"/>
            <source>Condition</source>
            <translation>条件</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/report.py"/>
            <source>Configurations</source>
            <translation>配置</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/report.py"/>
            <source>Hardware</source>
            <translation>硬件</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/report.py"/>
            <source>It reads the instances and settings that this file holds.</source>
            <translation>它读取本文件中保存的实例和设置。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/report.py"/>
            <source>It runs the Python code of the problem, so use it only if you trust its author.</source>
            <translation>它会运行该问题的 Python 代码，请仅在信任其作者时使用。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/report.py"/>
            <source>Mann-Whitney tests</source>
            <translation>曼-惠特尼检验</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/report.py"/>
            <source>Reproduction</source>
            <translation>重现</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/report.py"/>
            <source>Seeds</source>
            <translation>种子数</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/report.py"/>
            <source>This command repeats the experiment.</source>
            <translation>以下命令可重做本实验。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/report.py"/>
            <source>Value</source>
            <translation>值</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/report.py"/>
            <source>Versions</source>
            <translation>版本</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/report.py"/>
            <source>Versions and hardware</source>
            <translation>版本与硬件</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/report.py"/>
            <source>not recorded with these runs</source>
            <translation>这些运行未作记录</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/report.py"/>
            <source>{done} of {size} runs, {budget}; seeds {first} to {last}.</source>
            <translation>已运行 {done} / {size} 次，{budget}；种子 {first} 到 {last}。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/report.py"/>
            <source>{first} to {last}</source>
            <translation>{first} 至 {last}</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/report.py"/>
            <source>{processor}, {cores} logical cores, {system}; one thread for each run</source>
            <translation>{processor}，{cores} 个逻辑核心，{system}；每次运行一个线程</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/report.py"/>
            <source>“{label}” failed in {count} of its runs: {cause}</source>
            <translation>“{label}”有 {count} 次运行失败：{cause}</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/running.py"/>
            <source>A run cannot be submitted: {cause}</source>
            <translation>无法提交运行：{cause}</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/running.py"/>
            <source>All {count} runs are done.</source>
            <translation>全部 {count} 次运行已完成。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/running.py"/>
            <source>The worker process terminated, possibly because it ran out of memory.</source>
            <translation>工作进程意外终止，可能是内存不足。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/running.py"/>
            <source>The workers cancelled this run.</source>
            <translation>工作进程取消了这次运行。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/running.py"/>
            <source>about {duration}</source>
            <translation>约 {duration}</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/running.py"/>
            <source>duration unknown without a time limit</source>
            <translation>未设时间上限，无法预计时长</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/running.py"/>
            <source>up to about {duration}</source>
            <translation>最多约 {duration}</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/running.py"/>
            <source>{count} runs pending, {budget}, {parallel_runs} in parallel: {duration}.</source>
            <translation>待运行 {count} 次，{budget}，并行 {parallel_runs} 个：{duration}。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/serialisation.py"/>
            <source>The experiment is damaged: {cause}.</source>
            <translation>实验已损坏：{cause}。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/serialisation.py"/>
            <source>There is no such experiment. There are: {names}.</source>
            <translation>没有这个实验。现有：{names}。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/serialisation.py"/>
            <source>This report does not hold its instances. Run the command that it states.</source>
            <translation>此报告不包含其实例。请运行报告中给出的命令。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/serialisation.py"/>
            <source>an instance must be a JSON object or example:NAME</source>
            <translation>实例必须是 JSON 对象，或写作 example:NAME</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/serialisation.py"/>
            <source>it contains a run that is not in its plan</source>
            <translation>其中含有计划之外的运行</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/summary_figures.py"/>
            <source>100 to 1e-8</source>
            <translation>100 至 1e-8</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/summary_figures.py"/>
            <source>100% to 0%</source>
            <translation>100% 至 0%</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/summary_figures.py"/>
            <source>A bar joins configurations that do not differ significantly ({test}; then Nemenyi's test at 0.05).</source>
            <translation>横线连接的配置之间没有显著差异（{test}；随后作显著性水平为 0.05 的 Nemenyi 检验）。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/summary_figures.py"/>
            <source>ECDF over targets</source>
            <translation>各目标的经验累积分布</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/summary_figures.py"/>
            <source>Gaps are from {reference}.</source>
            <translation>差距基准为{reference}。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/summary_figures.py"/>
            <source>Mean rank</source>
            <translation>平均秩</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/summary_figures.py"/>
            <source>Targets reached</source>
            <translation>已达到的目标</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/summary_figures.py"/>
            <source>The targets are gaps of {extent} from {reference}.</source>
            <translation>各目标与{reference}相差 {extent}。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/summary_figures.py"/>
            <source>{name} ({copy})</source>
            <translation>{name}（{copy}）</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>A run without a solution counts as the worst.</source>
            <translation>没有解的运行视为最差。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>A run without a solution ranks last, and leaves the mean undefined.</source>
            <translation>没有解的运行排在最后，并使均值无定义。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>A test across instances needs two instances and two configurations with finished runs.</source>
            <translation>跨实例检验需要两个实例和两个已完成运行的配置。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Across {count} instances: {test} ({method}; statistic {statistic}).</source>
            <translation>在 {count} 个实例上：{test}（{method}；统计量 {statistic}）。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Against</source>
            <translation>对比对象</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>By the median of the ranking measure.</source>
            <translation>按排名指标的中位数。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Corrected for all the pairs in the experiment.</source>
            <translation>已针对实验中的所有两两比较作了校正。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Difference</source>
            <translation>差异</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Distribution</source>
            <translation>分布</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>ERT (evaluations)</source>
            <translation>ERT（评价次数）</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>ERT (s)</source>
            <translation>ERT（秒）</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>ERT (steps)</source>
            <translation>ERT（步）</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Effect size A12</source>
            <translation>效应量 A12</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Empty if a run has no solution.</source>
            <translation>若某次运行没有解则为空。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Expected running time: the effort of all runs until the target or their end, per successful run.</source>
            <translation>期望运行时间：所有运行到达目标或结束前的总计算量除以成功次数。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Failed</source>
            <translation>失败</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Failed: {cause}</source>
            <translation>失败：{cause}</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>IQR</source>
            <translation>四分位距</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Instances on which it is significantly better than every other configuration.</source>
            <translation>显著优于其他所有配置的实例数。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Median</source>
            <translation>中位数</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Of its median, over the instances.</source>
            <translation>其中位数在各实例上的秩的平均值。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Of the median, from {baseline}.</source>
            <translation>中位数与{baseline}的差距。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Of the two-sided Mann-Whitney test.</source>
            <translation>双侧曼-惠特尼检验的 p 值。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Outcome</source>
            <translation>结果</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Ranked by median {measure}. Gaps are from {baseline}, {cost}; the target is to reach {target}.</source>
            <translation>按{measure}的中位数排名。差距相对于{baseline} {cost}；目标是达到{target}。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Runs that ended with an error.</source>
            <translation>因出错而结束的运行。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>SD</source>
            <translation>标准差</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Seed</source>
            <translation>随机种子</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Significant wins</source>
            <translation>显著胜出</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Success (%)</source>
            <translation>成功率（%）</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>The interquartile range of the costs.</source>
            <translation>目标函数值的上、下四分位数之差。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>The median length of a run.</source>
            <translation>运行时长的中位数。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>The percentage of runs that reached the target.</source>
            <translation>达到目标值的运行所占的百分比。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>The probability that a run is better than a run of the other configuration.</source>
            <translation>一次运行优于另一组配置某次运行的概率。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>The sample standard deviation of the costs.</source>
            <translation>目标函数值的样本标准差。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Time (s)</source>
            <translation>时间（秒）</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>Two-sided Mann-Whitney tests of {measure}, with Holm's correction over all pairs and instances.</source>
            <translation>对{measure}作双侧 Mann-Whitney 检验，并对所有配置对和实例作 Holm 校正。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>U</source>
            <translation>U</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>asymptotic</source>
            <translation>渐近</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>exact</source>
            <translation>精确</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>it</source>
            <translation>该值</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>p</source>
            <translation>p</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>p (Holm)</source>
            <translation>p（Holm 校正）</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>permutation</source>
            <translation>置换</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>steps to target</source>
            <translation>达标步数</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>time to target</source>
            <translation>达标时间</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tables.py"/>
            <source>within {percent}% of it</source>
            <translation>该值的 {percent}% 以内</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/analysis.py"/>
            <source>It does not differ significantly from the default ({evidence}).</source>
            <translation>它与默认配置没有显著差异（{evidence}）。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/analysis.py"/>
            <source>It is significantly better than the default ({evidence}).</source>
            <translation>它显著优于默认配置（{evidence}）。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/analysis.py"/>
            <source>No trial has finished yet.</source>
            <translation>还没有完成的试验。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/analysis.py"/>
            <source>The default is significantly better, so keep that ({evidence}).</source>
            <translation>默认配置显著更好，请保留默认配置（{evidence}）。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/analysis.py"/>
            <source>The leader so far is {settings}. It has not been validated.</source>
            <translation>目前领先的是 {settings}，尚未验证。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/analysis.py"/>
            <source>The winner is {settings}.</source>
            <translation>优胜配置为 {settings}。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/analysis.py"/>
            <source>{count} fresh seeds, Mann-Whitney {p}</source>
            <translation>{count} 个新种子，Mann-Whitney {p}</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/domains.py"/>
            <source>Enter a range or values for '{key}'.</source>
            <translation>请为“{key}”输入范围或取值。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/domains.py"/>
            <source>The range of {key} must be LOW:HIGH, with LOW below HIGH, not '{value}'.</source>
            <translation>{key} 的范围必须写成“下限:上限”且下限小于上限，而不是“{value}”。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/domains.py"/>
            <source>{key} is not a number, so list its values with commas.</source>
            <translation>{key} 不是数值，请用逗号列出它的取值。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/figures.py"/>
            <source>Leader</source>
            <translation>领先配置</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/figures.py"/>
            <source>Percentile (lower is better)</source>
            <translation>百分位（越低越好）</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/figures.py"/>
            <source>This needs more trials with different results.</source>
            <translation>需要更多结果不同的试验。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/figures.py"/>
            <source>Trial</source>
            <translation>试验</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/figures.py"/>
            <source>Trials by parameter</source>
            <translation>按参数排列的试验</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/figures.py"/>
            <source>Trials in order</source>
            <translation>按顺序排列的试验</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/figures.py"/>
            <source>Which parameters mattered</source>
            <translation>哪些参数起作用</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/figures.py"/>
            <source>Winner</source>
            <translation>优胜配置</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/figures.py"/>
            <source>{count} poor trials are off the scale.</source>
            <translation>有 {count} 次较差的试验超出了坐标范围。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/plan.py"/>
            <source>Afterwards the winner and the default each run with this many unused seeds on each instance.</source>
            <translation>之后，优胜配置和默认配置各用这么多未用过的种子在每个实例上运行。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/plan.py"/>
            <source>Give a parameter a range to search, as LOW:HIGH or A,B,C. There are: {names}.</source>
            <translation>请为某个参数给出搜索范围，写成“下限:上限”或“A,B,C”。可用参数：{names}。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/plan.py"/>
            <source>Search runs</source>
            <translation>搜索运行次数</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/plan.py"/>
            <source>Select at least one instance to tune on.</source>
            <translation>请至少选择一个用于调参的实例。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/plan.py"/>
            <source>The runs that look for the best configuration. A trial takes one on each instance.</source>
            <translation>用于寻找最佳配置的运行次数。每次试验在每个实例上运行一次。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/plan.py"/>
            <source>Validation seeds</source>
            <translation>验证种子数</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/plan.py"/>
            <source>{algorithm} has no parameters to tune.</source>
            <translation>{algorithm} 没有可调的参数。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/plan.py"/>
            <source>{count} instances need at least {minimum} runs.</source>
            <translation>{count} 个实例至少需要 {minimum} 次运行。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/plan.py"/>
            <source>{key} has no effect unless {other} is {values}.</source>
            <translation>只有 {other} 为 {values} 时，{key} 才起作用。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/running.py"/>
            <source>Every trial has failed. {cause}</source>
            <translation>所有试验都失败了。{cause}</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/serialisation.py"/>
            <source>The tuning is damaged: {cause}.</source>
            <translation>调参文件已损坏：{cause}。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/serialisation.py"/>
            <source>its trials, rounds and runs do not match its plan</source>
            <translation>其中的试验、轮次和运行与计划不符</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>Among the trials, averaged over the instances: 0 is the best and 100 the worst.</source>
            <translation>在所有试验中的位次，按实例取平均：0 为最好，100 为最差。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>Default</source>
            <translation>默认</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>Default's cost</source>
            <translation>默认配置的目标函数值</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>Default's steps</source>
            <translation>默认配置的步数</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>Default's time (s)</source>
            <translation>默认配置的时间（秒）</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>Gain (%)</source>
            <translation>改进 (%)</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>Importance (%)</source>
            <translation>重要性 (%)</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>Its share of the variance in the trials' ranks that the parameters explain.</source>
            <translation>在各参数所解释的试验排名方差中，该参数所占的比例。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>Last stage</source>
            <translation>最后阶段</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>Most trials have the same result. Another budget, a target or other instances would separate them.</source>
            <translation>多数试验的结果相同。换一个预算、设定目标或换用其他实例才能区分它们。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>Of the winner's median cost over the default's.</source>
            <translation>优胜配置的目标函数值中位数相对于默认配置的改进。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>Percentile</source>
            <translation>百分位</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>Race</source>
            <translation>淘汰赛</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>Search</source>
            <translation>搜索</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>Searched</source>
            <translation>搜索范围</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>The median over the seeds.</source>
            <translation>各种子结果的中位数。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>Winner's cost</source>
            <translation>优胜配置的目标函数值</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>Winner's steps</source>
            <translation>优胜配置的步数</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>Winner's time (s)</source>
            <translation>优胜配置的时间（秒）</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>{algorithm}: {count} runs, {budget}.</source>
            <translation>{algorithm}：{count} 次运行，{budget}。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>{count} runs failed, and count as the worst. {cause}</source>
            <translation>{count} 次运行失败，按最差计。{cause}</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>{low} to {high}</source>
            <translation>{low} 至 {high}</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>{low} to {high}, logarithmic</source>
            <translation>{low} 至 {high}，对数尺度</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/tuning/tables.py"/>
            <source>{stage}: {done} of {size} runs</source>
            <translation>{stage}：已完成 {done} / {size} 次运行</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/variants.py"/>
            <source>'{key}' is not a parameter of these algorithms. Their parameters are: {names}.</source>
            <translation>“{key}”不是这些算法的参数。可用的参数有：{names}。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/variants.py"/>
            <source>'{name}' is not among the algorithms compared.</source>
            <translation>“{name}”不在参与对比的算法之中。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/variants.py"/>
            <source>Enter the values to try for '{key}', separated by commas.</source>
            <translation>请输入“{key}”要尝试的取值，用英文逗号分隔。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/variants.py"/>
            <source>The experiment has {count} configurations, but may have at most {limit}. Use fewer values.</source>
            <translation>实验共有 {count} 组配置，但最多只能有 {limit} 组。请减少取值。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/variants.py"/>
            <source>{name} with automatic local search</source>
            <translation>{name}（含自动局部搜索）</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/variants.py"/>
            <source>{name} with local search</source>
            <translation>{name}（含局部搜索）</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>Across {count} instances the configurations differ ({test}) and “{best}” has the best mean rank, {rank}, but it is not significantly best on any one instance.</source>
            <translation>在 {count} 个实例上，各组配置有差异（{test}），“{best}”的平均秩最好，为 {rank}，但它在任何单个实例上都不是显著最优。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>Across {count} instances the configurations differ ({test}). {names} share the best mean rank, {rank}.</source>
            <translation>在 {count} 个实例上各配置存在差异（{test}）。{names}的平均秩并列最好，为 {rank}。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>Across {count} instances the configurations differ ({test}): “{best}” has the best mean rank, {rank}, and is significantly best on {wins} of them.</source>
            <translation>在 {count} 个实例上，各组配置有差异（{test}）：“{best}”的平均秩最好，为 {rank}，并在其中 {wins} 个上显著最优。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>Across {count} instances there is no significant difference ({test}).</source>
            <translation>在 {count} 个实例上没有显著差异（{test}）。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>Across {count} instances there is no significant difference ({test}). {names} share the best mean rank, {rank}.</source>
            <translation>在 {count} 个实例上没有显著差异（{test}）。{names}的平均秩并列最好，为 {rank}。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>Applied “{label}”, which has rank {rank} of {count} on {instance}.</source>
            <translation>已应用“{label}”，它在 {instance} 上排名第 {rank}（共 {count} 个）。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>Applied “{label}”, which is significantly best on {instance}.</source>
            <translation>已应用“{label}”，它在 {instance} 上显著最好。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>Applied “{label}”, which ranks first on {instance} but is not significantly best.</source>
            <translation>已应用“{label}”，它在 {instance} 上排名第一，但并非显著最好。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>Applied “{label}”, which shares first rank on {instance} with {names}.</source>
            <translation>已应用“{label}”，它在 {instance} 上与{names}并列第一。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>Every run failed.</source>
            <translation>所有运行都失败了。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>Friedman test</source>
            <translation>弗里德曼检验</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>No run found a solution, so there is no significant difference.</source>
            <translation>没有运行找到解，因此没有显著差异。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>No run has finished yet.</source>
            <translation>还没有运行完成。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>Only “{best}” has results, so there is nothing to compare it with.</source>
            <translation>只有“{best}”有结果，因此无从比较。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>There is no significant difference between {names}, which share first rank.</source>
            <translation>{names}并列第一，它们之间没有显著差异。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>There is no significant difference between “{best}” and “{other}” ({p}), but the first is significantly better than {wins} of the {count} others.</source>
            <translation>“{best}”与“{other}”之间没有显著差异（{p}），但前者显著优于其余 {count} 组中的 {wins} 组。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>There is no significant difference in cost: {names} end at {cost} in every run. Rank by time to target to see which reaches it first.</source>
            <translation>目标函数值没有显著差异：{names}每次运行都得到 {cost}。按达标时间排名可看出哪个先到达。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>There is no significant difference {scope}, but there are too few runs to detect one.</source>
            <translation>{scope}没有显著差异，不过运行次数太少，难以检出差异。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>There is no significant difference {scope}.</source>
            <translation>{scope}没有显著差异。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>between “{best}” and “{other}” ({p})</source>
            <translation>“{best}”与“{other}”之间（{p}）</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>between “{best}”, which ranks first, and the {count} others</source>
            <translation>排名第一的“{best}”与其余 {count} 组之间</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>it ends with a better cost</source>
            <translation>最终目标函数值更好</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>it reaches the target in fewer steps</source>
            <translation>达标步数更少</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>it reaches the target sooner</source>
            <translation>达标更快</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>sign test</source>
            <translation>符号检验</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>{name}, {p}</source>
            <translation>{name}，{p}</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>“{best}” is significantly best on {wins} of the {count} instances, but across them there is no significant difference ({test}).</source>
            <translation>“{best}”在 {count} 个实例中的 {wins} 个上显著最优，但总体上没有显著差异（{test}）。</translation>
        </message>
        <message>
            <location filename="../../solvers/experiments/verdict.py"/>
            <source>“{best}” is significantly best: {advantage} than “{other}” in {percent}% of pairs of runs ({p}).</source>
            <translation>“{best}”显著最优：与“{other}”两两比较，在 {percent}% 的运行对中{advantage}（{p}）。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/archive.py"/>
            <source>The data exceeds the file size limit of 2 GB. Delete runs of large problems.</source>
            <translation>这超过了单个文件 2 GB 的上限。请删除大问题的运行记录。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/archive.py"/>
            <source>The file is damaged: {cause}.</source>
            <translation>文件已损坏：{cause}。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/archive.py"/>
            <source>The unpacked size of the file exceeds the limit of 2 GB.</source>
            <translation>文件解压后的大小超过 2 GB 的上限。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/archive.py"/>
            <source>The unpacked size of {member} exceeds the limit.</source>
            <translation>{member} 解压后的大小超过上限。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/archive.py"/>
            <source>it has no {member}</source>
            <translation>其中没有 {member}</translation>
        </message>
        <message>
            <location filename="../../solvers/io/archive.py"/>
            <source>it is truncated, or is not a zip archive</source>
            <translation>它不完整，或不是 zip 压缩包</translation>
        </message>
        <message>
            <location filename="../../solvers/io/archive.py"/>
            <source>{member} cannot be unpacked</source>
            <translation>无法解压 {member}</translation>
        </message>
        <message>
            <location filename="../../solvers/io/atomic.py"/>
            <source>it is not a file</source>
            <translation>它不是文件</translation>
        </message>
        <message>
            <location filename="../../solvers/io/atomic.py"/>
            <source>it is write-protected, or open in another program</source>
            <translation>它是只读的，或已在其他程序中打开</translation>
        </message>
        <message>
            <location filename="../../solvers/io/formats/map_reader.py"/>
            <source>Not read, because they are not points: {names}.</source>
            <translation>以下要素不是点，未读取：{names}。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/formats/map_reader.py"/>
            <source>The map file is damaged: {cause}.</source>
            <translation>地图文件已损坏：{cause}。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/formats/map_reader.py"/>
            <source>The map has no points to read.</source>
            <translation>地图中没有可读取的点。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/formats/map_reader.py"/>
            <source>The map has {waypoints} waypoints, and {others} other points in routes or tracks. Select the locations: {options}</source>
            <translation>地图中有 {waypoints} 个航点，路线或轨迹中另有 {others} 个点。请选择作为地点的点：{options}</translation>
        </message>
        <message>
            <location filename="../../solvers/io/formats/map_reader.py"/>
            <source>The map's properties make a table of more than {limit} cells.</source>
            <translation>地图的属性构成的表格超过 {limit} 个单元格。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/formats/map_reader.py"/>
            <source>feature {number}</source>
            <translation>要素 {number}</translation>
        </message>
        <message>
            <location filename="../../solvers/io/formats/map_reader.py"/>
            <source>track {number}</source>
            <translation>轨迹 {number}</translation>
        </message>
        <message>
            <location filename="../../solvers/io/formats/service_matrix.py"/>
            <source>Select the table to minimise: {options}</source>
            <translation>请选择要最小化的表：{options}</translation>
        </message>
        <message>
            <location filename="../../solvers/io/formats/service_matrix.py"/>
            <source>The JSON matrix is invalid: {cause}.</source>
            <translation>JSON 矩阵无效：{cause}。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/formats/service_matrix.py"/>
            <source>The sources and the destinations of the matrix must be the same locations.</source>
            <translation>矩阵的起点和终点必须是同一组地点。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/formats/tsplib.py"/>
            <source>DIMENSION is {dimension}, but {section} lists {count} nodes.</source>
            <translation>DIMENSION 为 {dimension}，但 {section} 列出了 {count} 个节点。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/formats/tsplib.py"/>
            <source>DIMENSION must be a positive integer, not {value}.</source>
            <translation>DIMENSION 必须是不小于 1 的整数，而不是 {value}。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/formats/tsplib.py"/>
            <source>Line {line} has {count} numbers, but {section} requires {width}.</source>
            <translation>第 {line} 行有 {count} 个数，而 {section} 需要 {width} 个。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/formats/tsplib.py"/>
            <source>Line {line}: '{value}' is not a number.</source>
            <translation>第 {line} 行：“{value}”不是数字。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/formats/tsplib.py"/>
            <source>{key} must be a number, not '{value}'.</source>
            <translation>{key} 必须是数字，而不是“{value}”。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/formats/tsplib.py"/>
            <source>{section} is missing. The file may be truncated.</source>
            <translation>缺少 {section}。文件可能不完整。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/formats/tsplib.py"/>
            <source>{section} occurs twice.</source>
            <translation>{section} 出现了两次。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/source.py"/>
            <source>No text encoding was detected. If this is a text file, set {option}.</source>
            <translation>未检测到文本编码。如果这是文本文件，请设置 {option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/source.py"/>
            <source>The file cannot be read in the encoding '{encoding}'.</source>
            <translation>无法用“{encoding}”编码读取此文件。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/source.py"/>
            <source>The file cannot be read: {cause}.</source>
            <translation>无法读取文件：{cause}。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/source.py"/>
            <source>The file is larger than 2 GB.</source>
            <translation>文件大于 2 GB。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/column_roles.py"/>
            <source>Only one column can be '{role}'.</source>
            <translation>只能有一列是“{role}”。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/column_roles.py"/>
            <source>There is no column '{header}'.</source>
            <translation>没有“{header}”这一列。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/column_roles.py"/>
            <source>Unknown column role '{role}'. Expected one of: {roles}, or skip.</source>
            <translation>未知的列含义“{role}”。可以是：{roles} 或 skip。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/column_roles.py"/>
            <source>{role_count} columns are specified, but the table has {count}.</source>
            <translation>指定了 {role_count} 列，但表格有 {count} 列。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/extra_columns.py"/>
            <source>The column '{header}' has {cell_count} cells, but there are {row_count} rows.</source>
            <translation>“{header}”列有 {cell_count} 个单元格，但共有 {row_count} 行。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/grid.py"/>
            <source>Line {line}: a quotation mark is not closed.</source>
            <translation>第 {line} 行：引号没有闭合。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/grid.py"/>
            <source>The file has more than {limit} lines.</source>
            <translation>文件超过 {limit} 行。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/grid.py"/>
            <source>The file is empty.</source>
            <translation>文件是空的。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/grid.py"/>
            <source>an array in source code</source>
            <translation>源代码中的数组</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/grid.py"/>
            <source>commas</source>
            <translation>逗号</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/grid.py"/>
            <source>semicolons</source>
            <translation>分号</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/grid.py"/>
            <source>spaces</source>
            <translation>空格</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/grid.py"/>
            <source>tabs</source>
            <translation>制表符</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/grid.py"/>
            <source>the JSON table '{name}'</source>
            <translation>JSON 表“{name}”</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/grid.py"/>
            <source>waypoints</source>
            <translation>航点</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/grid.py"/>
            <source>{encoding} text separated by {separator}</source>
            <translation>以{separator}分隔的 {encoding} 文本</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/matrix_borders.py"/>
            <source>These columns are not read as distances: {columns}.</source>
            <translation>以下各列未作为距离读取：{columns}。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/matrix_layout.py"/>
            <source>demands beside a matrix</source>
            <translation>矩阵旁的需求量</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/number_format.py"/>
            <source>The number '{value}' is ambiguous: its mark may separate decimals or thousands. Set {point} or {comma}.</source>
            <translation>无法确定“{value}”中的是小数点还是千位分隔符。请设置 {point} 或 {comma}。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/positional_roles.py"/>
            <source>No header identifies the coordinates among the {count} numeric columns. Specify the columns in order, as in {option} (others: lat, lon, demand, skip, or from,to,distance for an edge list).</source>
            <translation>没有表头说明 {count} 个数字列中哪些是坐标。请依次指定各列，例如 {option}（还可用 lat、lon、demand、skip，边列表则用 from,to,distance）。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/positional_roles.py"/>
            <source>No header identifies the coordinates and the demand among the 3 numeric columns. Specify each column, or select one of: {choices}</source>
            <translation>没有表头说明 3 列数字中哪两列是坐标、哪一列是需求量。请指明每一列，或任选其一：{choices}</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/positional_roles.py"/>
            <source>No header identifies the processing times. Select one of: {choices}</source>
            <translation>没有表头指明加工时间。请选择其一：{choices}</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/positional_roles.py"/>
            <source>No header specifies whether the numbers are latitude and longitude, or their order. Select one of: {choices}</source>
            <translation>没有表头说明这些数字是否为经纬度，以及先后顺序。请选择其一：{choices}</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/positional_roles.py"/>
            <source>No two columns contain coordinates. A table needs x and y, latitude and longitude, or distances. If it has them, specify the columns, as in {columns}, or set {separator}. If the distances are in another file, set {matrix}.</source>
            <translation>没有两列包含坐标。表格需要 x 和 y、纬度和经度，或者距离。如果表格中有这些列，请指定各列，例如 {columns}，或设置 {separator}。如果距离在另一个文件中，请设置 {matrix}。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/positional_roles.py"/>
            <source>The column '{header}' could hold due dates or release dates. Select one of: {choices}</source>
            <translation>“{header}”列可能是交货期，也可能是释放时间。请选择其一：{choices}</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/positional_roles.py"/>
            <source>The column '{header}' could hold the weights of the jobs. Select one of: {choices}</source>
            <translation>“{header}”列可能是作业的权重。请选择其一：{choices}</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/positional_roles.py"/>
            <source>The headers '{first}' and '{second}' are not recognised as coordinates. Specify each column, or select one of: {choices}</source>
            <translation>无法将表头“{first}”和“{second}”识别为坐标。请指定每一列，或选择其一：{choices}</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/positional_roles.py"/>
            <source>The table has no header. Name its columns, as in {option}.</source>
            <translation>表格没有表头。请指定各列，例如 {option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/reading.py"/>
            <source>{count} rows exceed the limit of {limit}.</source>
            <translation>{count} 行超过了 {limit} 行的上限。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/row_resolver.py"/>
            <source>Line {line} has no name.</source>
            <translation>第 {line} 行没有名称。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/row_resolver.py"/>
            <source>Line {line}: the name '{name}' does not occur in the problem.</source>
            <translation>第 {line} 行：问题中没有名为“{name}”的项。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/row_resolver.py"/>
            <source>The sheet needs a column with the header '{role}'.</source>
            <translation>表格需要一个标题为“{role}”的列。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/separator.py"/>
            <source>The column separator is ambiguous in '{content}'. Set one of: {options}</source>
            <translation>“{content}”中的列分隔符无法确定。请设置其中之一：{options}</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table.py"/>
            <source>'{value}' has no unit, unlike other cells of its column.</source>
            <translation>“{value}”没有单位，而同列的其他单元格有。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table.py"/>
            <source>'{value}' is neither yes nor no.</source>
            <translation>“{value}”既不表示是，也不表示否。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table.py"/>
            <source>Both '{first}' and '{second}' match the role {role}. Select one of: {choices}</source>
            <translation>“{first}”和“{second}”都可以作为 {role}。请选择其一：{choices}</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table.py"/>
            <source>Commas are read as decimal marks.</source>
            <translation>逗号按小数点读取。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table.py"/>
            <source>Inferred from its position</source>
            <translation>根据列的位置推断</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table.py"/>
            <source>Kept with each row, without affecting the result: {columns}.</source>
            <translation>随各行保留，不影响结果：{columns}。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table.py"/>
            <source>Line {line}, {column}: {cause}</source>
            <translation>第 {line} 行，{column}：{cause}</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table.py"/>
            <source>No column has the header '{role}'. Specify the columns in order, as in {option}.</source>
            <translation>没有标题为“{role}”的列。请依次指定各列，例如 {option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table.py"/>
            <source>Not used: {columns}.</source>
            <translation>未使用：{columns}。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table.py"/>
            <source>Read {count} rows from {format}, as: {columns}.</source>
            <translation>从{format}读取了 {count} 行，各列为：{columns}。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table.py"/>
            <source>Recognised by its cells</source>
            <translation>根据单元格内容识别</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table.py"/>
            <source>Recognised by its header</source>
            <translation>根据表头识别</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table.py"/>
            <source>Recognised by its unit</source>
            <translation>根据单位识别</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table.py"/>
            <source>Specified by the user</source>
            <translation>由用户指定</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table.py"/>
            <source>The table is read sideways: each of its columns is a record.</source>
            <translation>表格按横向读取：每一列是一条记录。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table.py"/>
            <source>column {number}</source>
            <translation>第 {number} 列</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table.py"/>
            <source>the cell is empty.</source>
            <translation>单元格为空。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table_region.py"/>
            <source>Line {line} declares the count as {declared}, but {actual} rows follow.</source>
            <translation>第 {line} 行给出的数量是 {declared}，但后面有 {actual} 个。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table_region.py"/>
            <source>Line {line} has {count} cells, but the table has {width} columns. A value is missing, or contains the separator without quotation marks.</source>
            <translation>第 {line} 行有 {count} 个单元格，而表格有 {width} 列。是否缺少某个值，或某个值含有分隔符却没加引号？</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table_region.py"/>
            <source>Line {line} is not read as data: '{content}'.</source>
            <translation>第 {line} 行未作为数据读取：“{content}”。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table_region.py"/>
            <source>No table of numbers was found in the file.</source>
            <translation>文件中没有找到数字表格。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table_region.py"/>
            <source>The table has no rows of data.</source>
            <translation>表格没有数据行。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/table_region.py"/>
            <source>{count} more lines are not read as data.</source>
            <translation>另有 {count} 行类似的内容也未读取。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/time_values.py"/>
            <source>'{value}' has its day and month in another order than expected.</source>
            <translation>“{value}”中日和月的顺序与预期不同。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/time_values.py"/>
            <source>'{value}' is not a valid date or time in the notation of its column.</source>
            <translation>“{value}”不是符合本列写法的有效日期或时间。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/time_values.py"/>
            <source>The date '{value}' is ambiguous: its day and month could be swapped. Select one of: {choices}</source>
            <translation>日期“{value}”有歧义：日和月可以互换。请选择其一：{choices}</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/units.py"/>
            <source>The unit {one} cannot be converted to {other}. Use one unit.</source>
            <translation>单位 {one} 无法换算为 {other}。请使用同一单位。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/units.py"/>
            <source>The units {one} and {other} are mixed, and a day may be a calendar day or a working day. Specify the hours per day: {choices}</source>
            <translation>单位 {one} 和 {other} 混用，而一天可能是自然日，也可能是工作日。请指定每天的小时数：{choices}</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>assignments to vehicles or depots</source>
            <translation>指定的车辆或仓库</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>capacity</source>
            <translation>载重量</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>demand</source>
            <translation>需求量</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>distance</source>
            <translation>距离</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>due</source>
            <translation>截止时间</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>from</source>
            <translation>起点</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>id</source>
            <translation>编号</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>lat</source>
            <translation>纬度</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>limit</source>
            <translation>限制</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>limits</source>
            <translation>限制条件</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>lon</source>
            <translation>经度</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>machine</source>
            <translation>机器</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>name</source>
            <translation>名称</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>one_way</source>
            <translation>单向</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>pickup</source>
            <translation>取货量</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>pickups</source>
            <translation>取货</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>position</source>
            <translation>位置</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>precedence constraints</source>
            <translation>先后顺序约束</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>predecessor</source>
            <translation>紧前项</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>priorities</source>
            <translation>优先级</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>priority</source>
            <translation>优先级</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>ready</source>
            <translation>最早时间</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>release</source>
            <translation>到达时间</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>service</source>
            <translation>服务时间</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>service times</source>
            <translation>服务时间</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>setup</source>
            <translation>准备时间</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>setup times</source>
            <translation>准备时间</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>several machines</source>
            <translation>多台机器</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>skill</source>
            <translation>车辆要求</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>time</source>
            <translation>加工时间</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>time windows</source>
            <translation>时间窗</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>times per unit</source>
            <translation>单件时间</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>type</source>
            <translation>类型</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>unit_time</source>
            <translation>单件时间</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>weight</source>
            <translation>权重</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/vocabulary.py"/>
            <source>window</source>
            <translation>时间窗</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/workbook.py"/>
            <source>Cell {cell} of the sheet '{sheet}' has a value, but is far outside the table. Delete it.</source>
            <translation>工作表“{sheet}”的单元格 {cell} 有值，但远在表格之外。请将其删除。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/workbook.py"/>
            <source>Hidden rows are skipped: {numbers}.</source>
            <translation>已跳过隐藏的行：{numbers}。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/workbook.py"/>
            <source>The formula in cell {cell} of the sheet '{sheet}' has no stored result. Open the workbook in a spreadsheet program, recalculate it and save it.</source>
            <translation>工作表“{sheet}”的单元格 {cell} 中的公式没有保存计算结果。请用电子表格程序打开该工作簿，重新计算后保存。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/workbook.py"/>
            <source>The sheet '{sheet}' has hidden or filtered rows: {numbers}. Set one of: {options}</source>
            <translation>工作表“{sheet}”有隐藏或被筛选掉的行：{numbers}。请设置其中之一：{options}</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/workbook.py"/>
            <source>The sheet contains no table.</source>
            <translation>工作表中没有表格。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/workbook.py"/>
            <source>The sheet has more than {limit} cells. Save it as CSV.</source>
            <translation>工作表超过 {limit} 个单元格。请另存为 CSV。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/workbook.py"/>
            <source>The workbook is damaged, locked or too large: {cause}.</source>
            <translation>工作簿已损坏、被加密或过大：{cause}。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/workbook.py"/>
            <source>The workbook unpacks to more than 1 GB. Save it as CSV.</source>
            <translation>工作簿解压后超过 1 GB。请另存为 CSV。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/workbook.py"/>
            <source>There is no sheet '{sheet}'. There are: {names}.</source>
            <translation>没有名为“{sheet}”的工作表。现有：{names}。</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/workbook.py"/>
            <source>the sheet '{sheet}'</source>
            <translation>工作表“{sheet}”</translation>
        </message>
        <message>
            <location filename="../../solvers/io/tables/workbook.py"/>
            <source>the sheet '{sheet}' ({option} selects one of {names})</source>
            <translation>工作表“{sheet}”（可用 {option} 从 {names} 中选择）</translation>
        </message>
        <message>
            <location filename="../../solvers/io/versioned_json.py"/>
            <source>A newer Annealab saved this file (format {version}). Update to open it.</source>
            <translation>此文件由较新的 Annealab 保存（格式 {version}）。请更新后再打开。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Afghanistan</source>
            <translation>阿富汗</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Albania</source>
            <translation>阿尔巴尼亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Algeria</source>
            <translation>阿尔及利亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Angola</source>
            <translation>安哥拉</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Argentina</source>
            <translation>阿根廷</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Armenia</source>
            <translation>亚美尼亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Aruba</source>
            <translation>阿鲁巴</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Australia</source>
            <translation>澳大利亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Austria</source>
            <translation>奥地利</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Azerbaijan</source>
            <translation>阿塞拜疆</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Bahamas</source>
            <translation>巴哈马</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Bahrain</source>
            <translation>巴林</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Bangladesh</source>
            <translation>孟加拉国</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Belarus</source>
            <translation>白俄罗斯</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Belgium</source>
            <translation>比利时</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Belize</source>
            <translation>伯利兹</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Benin</source>
            <translation>贝宁</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Bhutan</source>
            <translation>不丹</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Bolivia</source>
            <translation>玻利维亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Bosnia and Herzegovina</source>
            <translation>波斯尼亚和黑塞哥维那</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Botswana</source>
            <translation>博茨瓦纳</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Brazil</source>
            <translation>巴西</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Brunei</source>
            <translation>文莱</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Bulgaria</source>
            <translation>保加利亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Burkina Faso</source>
            <translation>布基纳法索</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Burundi</source>
            <translation>布隆迪</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Cabo Verde</source>
            <translation>佛得角</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Cambodia</source>
            <translation>柬埔寨</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Cameroon</source>
            <translation>喀麦隆</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Canada</source>
            <translation>加拿大</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Central African Republic</source>
            <translation>中非共和国</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Chad</source>
            <translation>乍得</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Chile</source>
            <translation>智利</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>China</source>
            <translation>中国</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Cities</source>
            <translation>城市数</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Colombia</source>
            <translation>哥伦比亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Comoros</source>
            <translation>科摩罗</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Costa Rica</source>
            <translation>哥斯达黎加</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Country</source>
            <translation>国家或地区</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Croatia</source>
            <translation>克罗地亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Cuba</source>
            <translation>古巴</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Cyprus</source>
            <translation>塞浦路斯</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Czechia</source>
            <translation>捷克</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Democratic Republic of the Congo</source>
            <translation>刚果（金）</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Denmark</source>
            <translation>丹麦</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Djibouti</source>
            <translation>吉布提</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Dominican Republic</source>
            <translation>多米尼加</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Ecuador</source>
            <translation>厄瓜多尔</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Egypt</source>
            <translation>埃及</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>El Salvador</source>
            <translation>萨尔瓦多</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Equatorial Guinea</source>
            <translation>赤道几内亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Eritrea</source>
            <translation>厄立特里亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Estonia</source>
            <translation>爱沙尼亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Eswatini</source>
            <translation>斯威士兰</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Ethiopia</source>
            <translation>埃塞俄比亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Fiji</source>
            <translation>斐济</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Finland</source>
            <translation>芬兰</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>France</source>
            <translation>法国</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>French Guiana</source>
            <translation>法属圭亚那</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>French Polynesia</source>
            <translation>法属波利尼西亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Gabon</source>
            <translation>加蓬</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Gambia</source>
            <translation>冈比亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Georgia</source>
            <translation>格鲁吉亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Germany</source>
            <translation>德国</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Ghana</source>
            <translation>加纳</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Greece</source>
            <translation>希腊</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Guadeloupe</source>
            <translation>瓜德罗普</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Guam</source>
            <translation>关岛</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Guatemala</source>
            <translation>危地马拉</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Guinea</source>
            <translation>几内亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Guinea-Bissau</source>
            <translation>几内亚比绍</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Guyana</source>
            <translation>圭亚那</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Haiti</source>
            <translation>海地</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Honduras</source>
            <translation>洪都拉斯</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Hong Kong</source>
            <translation>香港</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Hungary</source>
            <translation>匈牙利</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Iceland</source>
            <translation>冰岛</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>India</source>
            <translation>印度</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Indonesia</source>
            <translation>印度尼西亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Iran</source>
            <translation>伊朗</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Iraq</source>
            <translation>伊拉克</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Ireland</source>
            <translation>爱尔兰</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Israel</source>
            <translation>以色列</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Italy</source>
            <translation>意大利</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Ivory Coast</source>
            <translation>科特迪瓦</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Jamaica</source>
            <translation>牙买加</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Japan</source>
            <translation>日本</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Jordan</source>
            <translation>约旦</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Kazakhstan</source>
            <translation>哈萨克斯坦</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Kenya</source>
            <translation>肯尼亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Kosovo</source>
            <translation>科索沃</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Kuwait</source>
            <translation>科威特</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Kyrgyzstan</source>
            <translation>吉尔吉斯斯坦</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Laos</source>
            <translation>老挝</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Latvia</source>
            <translation>拉脱维亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Lebanon</source>
            <translation>黎巴嫩</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Lesotho</source>
            <translation>莱索托</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Liberia</source>
            <translation>利比里亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Libya</source>
            <translation>利比亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Lithuania</source>
            <translation>立陶宛</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Luxembourg</source>
            <translation>卢森堡</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Macao</source>
            <translation>澳门</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Madagascar</source>
            <translation>马达加斯加</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Malawi</source>
            <translation>马拉维</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Malaysia</source>
            <translation>马来西亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Mali</source>
            <translation>马里</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Malta</source>
            <translation>马耳他</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Martinique</source>
            <translation>马提尼克</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Mauritania</source>
            <translation>毛里塔尼亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Mauritius</source>
            <translation>毛里求斯</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Mayotte</source>
            <translation>马约特</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Mexico</source>
            <translation>墨西哥</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Moldova</source>
            <translation>摩尔多瓦</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Mongolia</source>
            <translation>蒙古</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Montenegro</source>
            <translation>黑山</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Morocco</source>
            <translation>摩洛哥</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Mozambique</source>
            <translation>莫桑比克</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Myanmar</source>
            <translation>缅甸</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Namibia</source>
            <translation>纳米比亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Nepal</source>
            <translation>尼泊尔</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>New Caledonia</source>
            <translation>新喀里多尼亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>New Zealand</source>
            <translation>新西兰</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Nicaragua</source>
            <translation>尼加拉瓜</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Niger</source>
            <translation>尼日尔</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Nigeria</source>
            <translation>尼日利亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>North Korea</source>
            <translation>朝鲜</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>North Macedonia</source>
            <translation>北马其顿</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Norway</source>
            <translation>挪威</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Oman</source>
            <translation>阿曼</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Only {count} cities of {country} are listed.</source>
            <translation>{country}只收录了 {count} 个城市。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Pakistan</source>
            <translation>巴基斯坦</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Palestinian Territory</source>
            <translation>巴勒斯坦</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Panama</source>
            <translation>巴拿马</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Papua New Guinea</source>
            <translation>巴布亚新几内亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Paraguay</source>
            <translation>巴拉圭</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Peru</source>
            <translation>秘鲁</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Philippines</source>
            <translation>菲律宾</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Poland</source>
            <translation>波兰</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Portugal</source>
            <translation>葡萄牙</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Puerto Rico</source>
            <translation>波多黎各</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Qatar</source>
            <translation>卡塔尔</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Republic of the Congo</source>
            <translation>刚果（布）</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Reunion</source>
            <translation>留尼汪</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Romania</source>
            <translation>罗马尼亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Russia</source>
            <translation>俄罗斯</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Rwanda</source>
            <translation>卢旺达</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Saudi Arabia</source>
            <translation>沙特阿拉伯</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Senegal</source>
            <translation>塞内加尔</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Serbia</source>
            <translation>塞尔维亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Sierra Leone</source>
            <translation>塞拉利昂</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Slovakia</source>
            <translation>斯洛伐克</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Slovenia</source>
            <translation>斯洛文尼亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Solomon Islands</source>
            <translation>所罗门群岛</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Somalia</source>
            <translation>索马里</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>South Africa</source>
            <translation>南非</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>South Korea</source>
            <translation>韩国</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>South Sudan</source>
            <translation>南苏丹</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Spain</source>
            <translation>西班牙</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Sri Lanka</source>
            <translation>斯里兰卡</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Sudan</source>
            <translation>苏丹</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Suriname</source>
            <translation>苏里南</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Sweden</source>
            <translation>瑞典</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Switzerland</source>
            <translation>瑞士</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Syria</source>
            <translation>叙利亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Taiwan</source>
            <translation>台湾</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Tajikistan</source>
            <translation>塔吉克斯坦</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Tanzania</source>
            <translation>坦桑尼亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Thailand</source>
            <translation>泰国</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>The Netherlands</source>
            <translation>荷兰</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>The cities are from GeoNames (CC BY 4.0).</source>
            <translation>城市数据来自 GeoNames（CC BY 4.0）。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>The count, largest city first.</source>
            <translation>城市数量，从最大的城市起选取。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Timor Leste</source>
            <translation>东帝汶</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Togo</source>
            <translation>多哥</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Trinidad and Tobago</source>
            <translation>特立尼达和多巴哥</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Tunisia</source>
            <translation>突尼斯</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Turkey</source>
            <translation>土耳其</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Turkmenistan</source>
            <translation>土库曼斯坦</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Uganda</source>
            <translation>乌干达</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Ukraine</source>
            <translation>乌克兰</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>United Arab Emirates</source>
            <translation>阿联酋</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>United Kingdom</source>
            <translation>英国</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>United States</source>
            <translation>美国</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Uruguay</source>
            <translation>乌拉圭</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Uzbekistan</source>
            <translation>乌兹别克斯坦</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Venezuela</source>
            <translation>委内瑞拉</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Vietnam</source>
            <translation>越南</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Western Sahara</source>
            <translation>西撒哈拉</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Yemen</source>
            <translation>也门</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Zambia</source>
            <translation>赞比亚</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>Zimbabwe</source>
            <translation>津巴布韦</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/atlas.py"/>
            <source>{country}, {count} cities</source>
            <translation>{country}，{count} 个城市</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/editing.py"/>
            <source>The locations cannot be edited, because their 2D positions do not determine the distances.</source>
            <translation>这些地点的距离不是由二维位置决定的，因此不能编辑。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/editing.py"/>
            <source>The metric '{metric}' requires locations with x and y.</source>
            <translation>这些地点没有 x 和 y，因此不能使用“{metric}”度量。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/exports.py"/>
            <source>A map file needs locations with a latitude and a longitude.</source>
            <translation>地图文件要求地点具有纬度和经度。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/exports.py"/>
            <source>GPX route</source>
            <translation>GPX 路线</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/exports.py"/>
            <source>GeoJSON</source>
            <translation>GeoJSON</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/exports.py"/>
            <source>These columns are lost: {columns}.</source>
            <translation>以下各列将丢失：{columns}。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/generators.py"/>
            <source>Circle</source>
            <translation>圆形</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/generators.py"/>
            <source>Clustered</source>
            <translation>成簇</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/generators.py"/>
            <source>Count</source>
            <translation>数量</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/generators.py"/>
            <source>Grid</source>
            <translation>网格</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/generators.py"/>
            <source>Pattern</source>
            <translation>分布</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/generators.py"/>
            <source>The number of locations.</source>
            <translation>地点的数量。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/generators.py"/>
            <source>The same seed gives the same problem.</source>
            <translation>相同的种子生成相同的问题。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/generators.py"/>
            <source>The spatial distribution of the locations.</source>
            <translation>地点如何分布。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/generators.py"/>
            <source>Uniform</source>
            <translation>均匀</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/graph.py"/>
            <source>Many distances are 0. If 0 marks a missing edge, set {option}.</source>
            <translation>许多距离为 0。如果这表示缺失的边，请设置 {option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/graph.py"/>
            <source>{value} marks a missing edge (see {option}).</source>
            <translation>{value} 按缺失的边处理（可用 {option} 更改）。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/locations.py"/>
            <source>A coordinate of {name} is NaN or exceeds 10^15 in magnitude.</source>
            <translation>{name} 的某个坐标不是数字，或绝对值超过 10^15。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/locations.py"/>
            <source>A distance matrix is required if and only if the metric is 'matrix'.</source>
            <translation>距离矩阵必须且只能与“matrix”度量一起使用。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/locations.py"/>
            <source>A matrix of {count} locations exceeds the limit of {limit}.</source>
            <translation>{count} 个地点的矩阵超过了 {limit} 的上限。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/locations.py"/>
            <source>Each of the {count} locations needs {axes} coordinates.</source>
            <translation>{count} 个地点各需要 {axes} 个坐标。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/locations.py"/>
            <source>Expected {count} ids, one per location, but got {id_count}.</source>
            <translation>应有 {count} 个编号（每个地点一个），实际有 {id_count} 个。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/locations.py"/>
            <source>No location has the name or id '{name}'.</source>
            <translation>没有名称或编号为“{name}”的地点。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/locations.py"/>
            <source>The coordinates of {name} are out of range: latitude {latitude}, longitude {longitude}.</source>
            <translation>{name} 的坐标超出范围：纬度 {latitude}，经度 {longitude}。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/locations.py"/>
            <source>The distance from {origin} to {destination} is {value}; it must be from 0 to 10^15.</source>
            <translation>从 {origin} 到 {destination} 的距离为 {value}；距离必须在 0 到 10^15 之间。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/locations.py"/>
            <source>The matrix needs a row and a column for each of the {count} locations.</source>
            <translation>矩阵需要为 {count} 个地点各设一行一列。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/locations.py"/>
            <source>Unknown metric '{metric}'.</source>
            <translation>“{metric}”不是已知的度量。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/locations.py"/>
            <source>Unknown unit '{unit}'.</source>
            <translation>未知单位“{unit}”。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/locations.py"/>
            <source>km</source>
            <translation>公里</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/locations.py"/>
            <source>minutes</source>
            <translation>分钟</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/locations.py"/>
            <source>straight-line distances, not roads</source>
            <translation>直线距离，并非道路距离</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/locations.py"/>
            <source>{count} locations are named '{name}'. Specify an id or number, such as {example}.</source>
            <translation>有 {count} 个地点叫“{name}”。请给出其中一个的编号或序号，例如 {example}。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/locations.py"/>
            <source>{count} locations exceed the limit of {limit}.</source>
            <translation>{count} 个地点超过了 {limit} 的上限。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>A file with the distances between the locations, as a matrix or an edge list.</source>
            <translation>给出各地点之间距离的矩阵或边列表文件。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>Coordinate list</source>
            <translation>坐标列表</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>Direct edges only</source>
            <translation>仅直连边</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>Directed edges</source>
            <translation>有向边</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>Distance matrix</source>
            <translation>距离矩阵</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>Distance mode</source>
            <translation>距离模式</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>Distances</source>
            <translation>距离</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>Edge list</source>
            <translation>边列表</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>Euclidean</source>
            <translation>欧氏</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>Euclidean distance, or great-circle kilometres with x as the longitude.</source>
            <translation>欧氏距离，或以公里计的大圆距离（此时 x 为经度）。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>Geographic</source>
            <translation>地理</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>Metric</source>
            <translation>度量</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>Missing-edge value</source>
            <translation>缺失边标记</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>Shortest paths</source>
            <translation>最短路径</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>Table</source>
            <translation>表格</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>The layout of the table.</source>
            <translation>表格的结构。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>The text or number that marks a missing edge, such as 0; 'none' if no number does.</source>
            <translation>表示缺失边的文本或数字，例如 0；若没有这样的数字，填“none”。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>Whether a leg is a single edge, or the shortest path through other locations.</source>
            <translation>每一段是只走一条边，还是走最短路径（可途经其他地点）。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>Whether each edge of an edge list applies only in its listed direction.</source>
            <translation>边列表中的每条边是否只能按给出的方向通行。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/options.py"/>
            <source>direct</source>
            <translation>直达</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/outliers.py"/>
            <source>Check the position of {names}: 0, 0 usually means a failed geocode.</source>
            <translation>请检查 {names} 的位置：0, 0 通常表示地理编码失败。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/outliers.py"/>
            <source>Check the position of {names}: about {distance} km from the other locations.</source>
            <translation>请检查 {names} 的位置：距其他地点约 {distance} 公里。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/paste.py"/>
            <source>The attached distances are kept, and matched by name.</source>
            <translation>已保留附加的距离，并按名称匹配。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/paste.py"/>
            <source>The attached distances do not include {names}. Select a file that does with {option}.</source>
            <translation>已附加的距离中没有 {names}。请用 {option} 选择包含它们的文件。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/paste.py"/>
            <source>To use straight lines instead, set {option}.</source>
            <translation>若要改用直线距离，请设置 {option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/edge_lists.py"/>
            <source>Edges are read as undirected (otherwise set {option}).</source>
            <translation>边按双向通行处理（若不是，请设置 {option}）。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/edge_lists.py"/>
            <source>Some edges are listed in both directions, but the edge from {origin} to {destination} (line {line}) is not. If the edges are directed, set {directed}; otherwise set {undirected}.</source>
            <translation>有些边列出了两个方向，但从 {origin} 到 {destination} 的边（第 {line} 行）没有。若为有向边，请设置 {directed}；否则请设置 {undirected}。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/edge_lists.py"/>
            <source>{count} rows repeat an edge; the shortest is used.</source>
            <translation>有 {count} 行是重复的边；取其中最短的。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/matrices.py"/>
            <source>Either a column is missing, or a row holds no distances and must be deleted.</source>
            <translation>要么缺少一列，要么某一行不含距离，需要删除。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/matrices.py"/>
            <source>Either a row is missing, or a column holds no distances and must be deleted.</source>
            <translation>要么缺少一行，要么某一列不含距离，需要删除。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/matrices.py"/>
            <source>Line {line}, column {column}: '{value}' is not a distance. If it marks a missing edge, set {option}</source>
            <translation>第 {line} 行第 {column} 列：“{value}”不是距离。如果它表示缺失的边，请设置 {option}</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/matrices.py"/>
            <source>Read {kind} of {count} locations from {format}.</source>
            <translation>从{format}读取了 {count} 个地点的{kind}。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/matrices.py"/>
            <source>The matrix has a row for '{label}', but no column.</source>
            <translation>矩阵中有“{label}”的行，却没有对应的列。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/matrices.py"/>
            <source>The matrix is not square: it has {rows} rows and {columns} columns. {cause}</source>
            <translation>矩阵不是方阵：有 {rows} 行、{columns} 列。{cause}</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/matrices.py"/>
            <source>The matrix is not square: it has {rows} rows, but line {line} has {columns} distances.</source>
            <translation>矩阵不是方阵：有 {rows} 行，但第 {line} 行有 {columns} 个距离。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/matrices.py"/>
            <source>The row and column labels differ, and are assumed to be in the same order.</source>
            <translation>行与列的标签不同，按相同的顺序处理。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/matrices.py"/>
            <source>a matrix</source>
            <translation>矩阵</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/matrices.py"/>
            <source>a triangular matrix</source>
            <translation>三角矩阵</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/point_lists.py"/>
            <source>A position is read as latitude, then longitude.</source>
            <translation>位置按先纬度、后经度读取。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/point_lists.py"/>
            <source>A position is read as longitude, then latitude.</source>
            <translation>位置按先经度、后纬度读取。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/point_lists.py"/>
            <source>O is read as east.</source>
            <translation>O 按东经读取。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/point_lists.py"/>
            <source>O is read as west.</source>
            <translation>O 按西经读取。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/point_lists.py"/>
            <source>latitude</source>
            <translation>纬度</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/point_lists.py"/>
            <source>longitude</source>
            <translation>经度</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/point_lists.py"/>
            <source>{value} is not a {angle}. If the columns are swapped, or are x and y, set {option}.</source>
            <translation>{value} 不是有效的{angle}。如果两列颠倒了，或者其实是 x 和 y，请设置 {option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/reader.py"/>
            <source>Many edges are missing. To travel by shortest paths, set {option}.</source>
            <translation>许多地点之间没有边。若要途经其他地点走最短路径，请设置 {option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/reader.py"/>
            <source>The matrix has {size} locations, but the list has {count}.</source>
            <translation>矩阵有 {size} 个地点，而列表有 {count} 个。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/reader.py"/>
            <source>There are no distances for '{name}', or two locations have that name.</source>
            <translation>没有给出“{name}”的距离，或有两个地点同用此名。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/reader.py"/>
            <source>This is a coordinate list, not a matrix or edge list.</source>
            <translation>这是坐标列表，而不是距离矩阵或边列表。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/tsplib.py"/>
            <source>DIMENSION is missing.</source>
            <translation>缺少 DIMENSION。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/tsplib.py"/>
            <source>EDGE_WEIGHT_FORMAT must be one of {choices}, not '{value}'.</source>
            <translation>EDGE_WEIGHT_FORMAT 必须是 {choices} 之一，而不是“{value}”。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/tsplib.py"/>
            <source>EDGE_WEIGHT_SECTION has {actual} numbers, but {layout} with DIMENSION {count} requires {expected}.</source>
            <translation>EDGE_WEIGHT_SECTION 有 {actual} 个数，但 DIMENSION 为 {count} 的 {layout} 需要 {expected} 个。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/tsplib.py"/>
            <source>EDGE_WEIGHT_TYPE is SPECIAL, so the distances are defined outside the file. Specify them as an EXPLICIT matrix.</source>
            <translation>EDGE_WEIGHT_TYPE 为 SPECIAL，即距离在文件之外定义。请以 EXPLICIT 矩阵的形式给出。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/tsplib.py"/>
            <source>EDGE_WEIGHT_TYPE must be one of {choices}, not '{value}'.</source>
            <translation>EDGE_WEIGHT_TYPE 必须是 {choices} 之一，而不是“{value}”。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/tsplib.py"/>
            <source>Node {node} is listed twice.</source>
            <translation>节点 {node} 列出了两次。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/tsplib.py"/>
            <source>Other TSPLIB readers may treat missing edges as very long edges.</source>
            <translation>其他 TSPLIB 读取程序可能把缺失的边当作很长的边。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/tsplib.py"/>
            <source>TSPLIB rounds each distance to an integer, so costs will differ.</source>
            <translation>TSPLIB 把每个距离取整，因此目标函数值会有所不同。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/tsplib.py"/>
            <source>TSPLIB uses integer km and a larger Earth radius, so costs will differ.</source>
            <translation>TSPLIB 在略大的球面上按整公里计算，因此目标函数值会有所不同。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/tsplib.py"/>
            <source>The distances are not integers, which other TSPLIB readers may reject.</source>
            <translation>距离保留了小数，其他 TSPLIB 读取程序可能不接受。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/tsplib.py"/>
            <source>The last edge of {section} has only one endpoint.</source>
            <translation>{section} 的最后一条边只有一个端点。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/tsplib.py"/>
            <source>The names are replaced by numbers.</source>
            <translation>名称被替换为编号。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/tsplib.py"/>
            <source>{section} does not list every node.</source>
            <translation>{section} 没有列出所有节点。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/readers/tsplib.py"/>
            <source>{section} refers to node {node}, which does not exist.</source>
            <translation>{section} 提到了不存在的节点 {node}。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/reference_distances.py"/>
            <source>No road leads from {origin} to {destination}: the edge is missing.</source>
            <translation>从 {origin} 到 {destination} 没有道路：缺少这条边。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/serialisation.py"/>
            <source>The matrix is not square, or its rows differ in length.</source>
            <translation>矩阵不是方阵，或各行长度不一。</translation>
        </message>
        <message>
            <location filename="../../solvers/locations/serialisation.py"/>
            <source>The rows of the points differ in length.</source>
            <translation>各点的坐标个数不一。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/__init__.py"/>
            <source>There is no problem '{name}'. There are: {names}.</source>
            <translation>没有“{name}”这种问题。现有：{names}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/algorithms.py"/>
            <source>The ant colony supports at most {limit} pairs of a variable and a value.</source>
            <translation>蚁群算法最多支持 {limit} 个“变量—取值”对。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/algorithms.py"/>
            <source>{key}={choice} does not apply to this problem. The choices are: {choices}.</source>
            <translation>{key}={choice} 不适用于此问题。可选值：{choices}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/algorithms.py"/>
            <source>{name} does not support {variables}.</source>
            <translation>{name} 不支持{variables}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/compilation/preparation.py"/>
            <source>apply_move must change x in place. Write x[:] = ..., not x = ...</source>
            <translation>apply_move 必须原地修改 x。请写 x[:] = ...，而不是 x = ...</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/compilation/preparation.py"/>
            <source>{name} must leave x unchanged.</source>
            <translation>{name} 不得改变 x。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/compilation/preparation.py"/>
            <source>{name} runs at Python speed, because it gives other results when compiled.</source>
            <translation>{name} 编译后的结果不同，因此以 Python 的速度运行。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/compilation/preparation.py"/>
            <source>{name} runs at Python speed, because only a plain function can be compiled.</source>
            <translation>只有普通函数才能编译，因此 {name} 以 Python 的速度运行。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/compilation/preparation.py"/>
            <source>{name} runs at Python speed, because this line cannot be compiled ({cause}).</source>
            <translation>此行无法编译（{cause}），因此 {name} 以 Python 的速度运行。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/declared_names.py"/>
            <source>Nothing calls {name}. Rename it to compute_violation, or remove it.</source>
            <translation>没有代码调用 {name}。请将其改名为 compute_violation，或将其删除。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/declared_names.py"/>
            <source>Nothing reads {name}. To maximise, write maximise = True.</source>
            <translation>没有代码读取 {name}。若要最大化，请写 maximise = True。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/declared_names.py"/>
            <source>maximise and maximize disagree. Keep one of them.</source>
            <translation>maximise 与 maximize 不一致。请只保留其中一个。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/execution.py"/>
            <source>The code must define {name}.</source>
            <translation>代码必须定义 {name}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/formats.py"/>
            <source>A Python file may have at most 20 MB. Load its data from another file.</source>
            <translation>Python 文件最大为 20 MB。请从其他文件读取数据。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/formats.py"/>
            <source>Solution as text</source>
            <translation>解的文本</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/formats.py"/>
            <source>This is not Python source code.</source>
            <translation>这不是 Python 源代码。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/instance.py"/>
            <source>This problem was saved without its code, so only its results can be shown.</source>
            <translation>保存此问题时未包含代码，因此只能显示结果。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/options.py"/>
            <source>Compile</source>
            <translation>编译</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/options.py"/>
            <source>Compile the functions where possible. Without it they run as plain Python, as a debugger needs.</source>
            <translation>尽可能编译函数。关闭后按普通 Python 运行，便于使用调试器。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/options.py"/>
            <source>as it is</source>
            <translation>保持不变</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/parameters.py"/>
            <source>Automatic is uniform for bits and integers, partially mapped for a permutation, and a blend for real variables.</source>
            <translation>“自动”对 0-1 变量和整数使用均匀交叉，对排列使用部分映射交叉，对实数使用混合交叉。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/parameters.py"/>
            <source>Automatic is your apply_move if there is one, or else all the moves that suit the variables.</source>
            <translation>“自动”优先使用你的 apply_move；否则使用所有适合这些变量的移动。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/parameters.py"/>
            <source>Automatic is your apply_move if there is one. Otherwise it mixes the moves that suit the variables, favours those that succeed, and postpones a move that was recently far uphill.</source>
            <translation>“自动”优先使用你的 apply_move；否则混合适合这些变量的移动，偏向成功的移动，并推迟最近使解明显变差的移动。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/parameters.py"/>
            <source>Change one value</source>
            <translation>改变一个值</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/parameters.py"/>
            <source>Simplest for the variables</source>
            <translation>适合变量的最简移动</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/parameters.py"/>
            <source>Step one value up or down</source>
            <translation>增减一个值</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/parameters.py"/>
            <source>Swap two values</source>
            <translation>交换两个值</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/parameters.py"/>
            <source>Your own (apply_move)</source>
            <translation>自定义（apply_move）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/plain_calls.py"/>
            <source>compute_cost returned {value} for x = {x}.</source>
            <translation>x = {x} 时，compute_cost 返回了 {value}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/plain_calls.py"/>
            <source>{call} returned {delta}, but compute_cost changes by {change}, for x = {x}.</source>
            <translation>x = {x} 时，{call} 返回了 {delta}，但 compute_cost 的变化量为 {change}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/program.py"/>
            <source>apply_move must change x in place, but it returned a changed copy.</source>
            <translation>apply_move 必须原地修改 x，但它返回了修改后的副本。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/program.py"/>
            <source>maximise must be True or False.</source>
            <translation>maximise 必须是 True 或 False。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/program.py"/>
            <source>variables must be Binary(n), Permutation(n), Integer(...) or Real(...).</source>
            <translation>variables 必须是 Binary(n)、Permutation(n)、Integer(...) 或 Real(...)。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/program.py"/>
            <source>{file}, line {line}: {cause}</source>
            <translation>{file} 第 {line} 行：{cause}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/program.py"/>
            <source>{name} gave an invalid solution: {cause}</source>
            <translation>{name} 给出了无效的解：{cause}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/program.py"/>
            <source>{name} must be a function that can be called as {call}.</source>
            <translation>{name} 必须是能以 {call} 形式调用的函数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/program.py"/>
            <source>{name} returned {value}, not a number.</source>
            <translation>{name} 返回了 {value}，而不是数值。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/search/callback.py"/>
            <source>{names} disagrees with compute_cost: the deltas add up to a cost of {sum}, but it is {cost}.</source>
            <translation>{names} 与 compute_cost 不一致：增量累加得到的目标函数值为 {sum}，实际为 {cost}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/search/model.py"/>
            <source>No feasible solution was found.</source>
            <translation>未找到可行解。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/search/model.py"/>
            <source>No feasible solution was found. The least violation was {value}.</source>
            <translation>未找到可行解。最小违反量为 {value}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/search/model.py"/>
            <source>infeasible (violation {violation})</source>
            <translation>不可行（违反量 {violation}）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/search/model.py"/>
            <source>{name} gave {found} when compiled, but gives {expected} in Python, for x = {x}. Run again with {option}.</source>
            <translation>x = {x} 时，{name} 编译后给出 {found}，但在 Python 中给出 {expected}。请使用 {option} 重新运行。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/search/moves.py"/>
            <source>The violation goes from {old} to {new}.</source>
            <translation>违反量从 {old} 变为 {new}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/search/moves.py"/>
            <source>apply_move sets {changes}.</source>
            <translation>apply_move 设置 {changes}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/serialisation.py"/>
            <source>The functions cannot be sent to a worker: {cause}.</source>
            <translation>无法将函数发送到工作进程：{cause}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/source_builder.py"/>
            <source>This problem cannot be saved, because {name} cannot be written as source code. Write the problem as a .py file instead.</source>
            <translation>{name} 无法写成源代码，因此不能保存此问题。请改用 .py 文件编写问题。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/spec.py"/>
            <source>Custom</source>
            <translation>自定义</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/spec.py"/>
            <source>Python code</source>
            <translation>Python 代码</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/spec.py"/>
            <source>Solution (CSV)</source>
            <translation>解（CSV）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/spec.py"/>
            <source>Solution (Excel)</source>
            <translation>解（Excel）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/spec.py"/>
            <source>the maximum in {variables}</source>
            <translation>求最大值：{variables}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/spec.py"/>
            <source>the minimum in {variables}</source>
            <translation>求最小值：{variables}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/variables.py"/>
            <source>1 binary variable</source>
            <translation>1 个 0-1 变量</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/variables.py"/>
            <source>1 integer variable</source>
            <translation>1 个整数变量</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/variables.py"/>
            <source>1 real variable</source>
            <translation>1 个实数变量</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/variables.py"/>
            <source>A bound must be a number, or a list of numbers, from -{limit} to {limit}.</source>
            <translation>上下界必须是 -{limit} 到 {limit} 之间的数值或数值列表。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/variables.py"/>
            <source>Give size, or bounds with one value for each variable. They must agree.</source>
            <translation>请给出 size，或为每个变量各给出上下界。两者必须一致。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/variables.py"/>
            <source>The bounds of Integer must be integers.</source>
            <translation>Integer 的上下界必须是整数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/variables.py"/>
            <source>The lower bound of x[{index}] is above its upper bound.</source>
            <translation>x[{index}] 的下界大于上界。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/variables.py"/>
            <source>a permutation of 1 item</source>
            <translation>1 个元素的排列</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/variables.py"/>
            <source>a permutation of {count} items</source>
            <translation>{count} 个元素的排列</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/variables.py"/>
            <source>size must be an integer from 1 to {limit}, not {size}.</source>
            <translation>size 必须是 1 到 {limit} 的整数，而不是 {size}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/variables.py"/>
            <source>x is not a permutation: {value} is repeated.</source>
            <translation>x 不是排列：{value} 重复出现。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/variables.py"/>
            <source>x must be an array of numbers.</source>
            <translation>x 必须是数值数组。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/variables.py"/>
            <source>x must have the shape ({size},), not {shape}.</source>
            <translation>x 的形状必须是 ({size},)，而不是 {shape}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/variables.py"/>
            <source>x[{index}] is {value}, not an integer.</source>
            <translation>x[{index}] 为 {value}，不是整数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/variables.py"/>
            <source>x[{index}] is {value}, outside its bounds of {lower} to {upper}.</source>
            <translation>x[{index}] 为 {value}，超出了 {lower} 到 {upper} 的范围。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/variables.py"/>
            <source>{count} binary variables</source>
            <translation>{count} 个 0-1 变量</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/variables.py"/>
            <source>{count} integer variables</source>
            <translation>{count} 个整数变量</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/variables.py"/>
            <source>{count} real variables</source>
            <translation>{count} 个实数变量</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/verifier.py"/>
            <source>It is infeasible: compute_violation gives {value}.</source>
            <translation>该解不可行：compute_violation 给出 {value}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/custom/verifier.py"/>
            <source>It is infeasible: its cost is infinite.</source>
            <translation>该解不可行：目标函数值为无穷大。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/bounds.py"/>
            <source>'{text}' is not a number.</source>
            <translation>“{text}”不是数字。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/bounds.py"/>
            <source>Expected a pair (low, high) for each variable, not a list of lows and a list of highs.</source>
            <translation>每个变量应写一对（下界，上界），而不是一组下界和一组上界。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/bounds.py"/>
            <source>Write bounds like -5:5, or like -5:5, 0:2pi for two variables.</source>
            <translation>取值范围请写成 -5:5；两个变量可写成 -5:5, 0:2pi。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/compiler.py"/>
            <source>'{name}' differs between languages. Use floor, ceil or trunc.</source>
            <translation>“{name}”在不同语言中含义不同。请使用 floor、ceil 或 trunc。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/compiler.py"/>
            <source>Convert the list with np.array before arithmetic.</source>
            <translation>进行算术运算前，请先用 np.array 转换列表。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/compiler.py"/>
            <source>The expanded formula exceeds {limit} terms.</source>
            <translation>公式展开后超过 {limit} 项。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/compiler.py"/>
            <source>The index {name} is outside its sum. Put the whole term in brackets.</source>
            <translation>下标 {name} 位于其求和式之外。请给整个求和项加上括号。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/compiler.py"/>
            <source>The step must not be 0.</source>
            <translation>步长不能为 0。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/compiler.py"/>
            <source>This number is too large.</source>
            <translation>这个数太大了。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/compiler.py"/>
            <source>Write .* or ./ between vectors, or x'*x for a dot product.</source>
            <translation>向量之间请写 .* 或 ./，点积请写 x'*x。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/constraint_compiler.py"/>
            <source>{source}, element {index}</source>
            <translation>{source}，第 {index} 个元素</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/constraint_splitter.py"/>
            <source>'or' is not supported. Write a &lt;= 0 or b &lt;= 0 as min(a, b) &lt;= 0.</source>
            <translation>不支持“or”。请把 a &lt;= 0 or b &lt;= 0 写成 min(a, b) &lt;= 0。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/constraint_splitter.py"/>
            <source>Expected a comparison with &lt;=, &gt;= or =.</source>
            <translation>应为含 &lt;=、&gt;= 或 = 的比较式。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/constraint_splitter.py"/>
            <source>This bracket is never closed.</source>
            <translation>这个括号没有闭合。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/constraint_splitter.py"/>
            <source>This chain is ambiguous. Put a semicolon between constraints, and * in a product.</source>
            <translation>此连写的比较式有歧义。请在约束之间加分号，在乘积中加 *。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/constraint_splitter.py"/>
            <source>This comma is ambiguous. Write 0 &lt;= x &lt;= 1; 0 &lt;= y &lt;= 1, or 0 &lt;= x; y &lt;= 1.</source>
            <translation>此逗号有歧义。请写成 0 &lt;= x &lt;= 1; 0 &lt;= y &lt;= 1，或 0 &lt;= x; y &lt;= 1。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/constraint_splitter.py"/>
            <source>Unexpected comma. Write decimals with a point.</source>
            <translation>这里不能有逗号。小数请用小数点。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/constraint_splitter.py"/>
            <source>Write a range like x[i] &lt;= x[i+1] for i in 1..n-1.</source>
            <translation>范围请写成 x[i] &lt;= x[i+1] for i in 1..n-1 的形式。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/excel.py"/>
            <source>The formula refers to more than {limit} cells.</source>
            <translation>公式引用的单元格超过 {limit} 个。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/latex.py"/>
            <source>This could be a mixed number or a product. Add a + or a *.</source>
            <translation>这可能是带分数，也可能是乘积。请加上 + 或 *。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/latex.py"/>
            <source>{name} needs brackets, as in {name}(x).</source>
            <translation>{name} 需要括号，如 {name}(x)。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/operands.py"/>
            <source>The base of this logarithm is ambiguous. Write ln or log10.</source>
            <translation>此对数的底数有歧义。请写 ln 或 log10。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/operands.py"/>
            <source>This could be an inverse or a power. Write asin(x), or sin(x)^-1, for example.</source>
            <translation>这可能是反函数，也可能是幂。请写成 asin(x) 或 sin(x)^-1 等形式。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/operators.py"/>
            <source>A number, a variable or a bracket is missing.</source>
            <translation>缺少数字、变量或括号。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/operators.py"/>
            <source>Excel reads -x^2 as (-x)^2, unlike mathematics. Write (-x)^2 or -(x^2).</source>
            <translation>Excel 把 -x^2 理解为 (-x)^2，与数学惯例不同。请写 (-x)^2 或 -(x^2)。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/operators.py"/>
            <source>The divisor is ambiguous. Add brackets or a *.</source>
            <translation>除数有歧义。请加上括号或 *。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/operators.py"/>
            <source>The exponent is ambiguous. Add brackets or a *, as in e^(-2x) or e^-2 * x.</source>
            <translation>指数有歧义。请加上括号或 *，例如 e^(-2x) 或 e^-2 * x。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/operators.py"/>
            <source>The nesting depth exceeds {limit}.</source>
            <translation>嵌套深度超过 {limit} 层。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/operators.py"/>
            <source>The order of these powers is ambiguous. Add brackets.</source>
            <translation>这些乘方的运算顺序有歧义。请加上括号。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/operators.py"/>
            <source>Unexpected '{text}'.</source>
            <translation>“{text}”不能出现在这里。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/parsing/statements.py"/>
            <source>Expected one function, made of assignments and a result. Write a loop as a sum.</source>
            <translation>应为一个由赋值语句和结果组成的函数。请把循环写成求和式。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/syntax_tree.py"/>
            <source>Write a sum or product like sum(x[i]^2, i=1..n).</source>
            <translation>求和或求积请写成 sum(x[i]^2, i=1..n) 的形式。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/tokeniser.py"/>
            <source>'{name}' is not supported. Use min, max, abs or sign for a condition.</source>
            <translation>不支持“{name}”。请用 min、max、abs 或 sign 表示条件。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/tokeniser.py"/>
            <source>'{name}' is unknown. Did you mean {match}?</source>
            <translation>无法识别“{name}”。是不是 {match}？</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/tokeniser.py"/>
            <source>'{name}' is unknown. The formula defines {names}.</source>
            <translation>无法识别“{name}”。公式定义了 {names}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/tokeniser.py"/>
            <source>'{name}' is unknown. The variables are x, y and z, or x1, x2 and so on.</source>
            <translation>无法识别“{name}”。变量应为 x、y、z，或 x1、x2 等。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/tokeniser.py"/>
            <source>Constraint {number} ({source}), at character {position}: {cause}</source>
            <translation>约束 {number}（{source}）第 {position} 个字符处：{cause}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/tokeniser.py"/>
            <source>Formula, at character {position}: {cause}</source>
            <translation>公式第 {position} 个字符处：{cause}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/tokeniser.py"/>
            <source>Invalid character '{text}'.</source>
            <translation>无效字符“{text}”。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/tokeniser.py"/>
            <source>The length exceeds {limit} characters.</source>
            <translation>长度超过 {limit} 个字符。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/variables.py"/>
            <source>Subscript {index} is outside the {count} elements.</source>
            <translation>下标 {index} 超出了 {count} 个元素的范围。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/variables.py"/>
            <source>Subscripts start at 1, not {index}.</source>
            <translation>下标从 1 开始，不能是 {index}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/variables.py"/>
            <source>The number of variables is {count} here, not {n}.</source>
            <translation>此处的变量个数是 {count}，而不是 {n}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/variables.py"/>
            <source>The variables are {names}.</source>
            <translation>变量为 {names}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/variables.py"/>
            <source>This is variable {index}, and there are only {count}.</source>
            <translation>这是第 {index} 个变量，但总共只有 {count} 个。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/variables.py"/>
            <source>Use either x, y and z, or x1, x2 and so on, but not both.</source>
            <translation>请使用 x、y、z 或 x1、x2 等，不要混用。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/variables.py"/>
            <source>Use either x[0], x[1] and so on, or x1, x2, but not both.</source>
            <translation>请使用 x[0]、x[1] 等，或 x1、x2 等，不要混用。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/vectors.py"/>
            <source>An index must be a constant integer.</source>
            <translation>下标必须是整数常量。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/vectors.py"/>
            <source>Expected a number, but this is a vector. Reduce it, for example with sum.</source>
            <translation>此处应为数值，但得到的是向量。请用 sum 等函数将其归约。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/vectors.py"/>
            <source>Expected a vector, but this is a number.</source>
            <translation>此处应为向量，但得到的是数值。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/vectors.py"/>
            <source>The vectors have {first} and {second} elements.</source>
            <translation>两个向量分别有 {first} 个和 {second} 个元素。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/vectors.py"/>
            <source>{name} takes one argument.</source>
            <translation>{name} 需要一个参数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/formula/vectors.py"/>
            <source>{name} takes {count} arguments.</source>
            <translation>{name} 需要 {count} 个参数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/generators.py"/>
            <source>Ackley</source>
            <translation>Ackley 函数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/generators.py"/>
            <source>Condition number</source>
            <translation>条件数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/generators.py"/>
            <source>Ellipsoid</source>
            <translation>椭球函数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/generators.py"/>
            <source>Function</source>
            <translation>函数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/generators.py"/>
            <source>Griewank</source>
            <translation>Griewank 函数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/generators.py"/>
            <source>Rastrigin</source>
            <translation>Rastrigin 函数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/generators.py"/>
            <source>Rosenbrock</source>
            <translation>Rosenbrock 函数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/generators.py"/>
            <source>Rotated</source>
            <translation>旋转</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/generators.py"/>
            <source>Sharp ridge</source>
            <translation>尖脊函数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/generators.py"/>
            <source>Sphere</source>
            <translation>球函数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/generators.py"/>
            <source>Step function</source>
            <translation>阶梯函数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/generators.py"/>
            <source>The number of variables.</source>
            <translation>变量的个数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/generators.py"/>
            <source>The square of the ratio between the longest and the shortest axis. By default it is a million for the ellipsoid and the absolute values, 100 for the step function, and otherwise 10.</source>
            <translation>最长轴与最短轴之比的平方。默认值：椭球函数和绝对值和为一百万，阶梯函数为 100，其余为 10。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/generators.py"/>
            <source>Variables</source>
            <translation>变量数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/generators.py"/>
            <source>Weighted absolute values</source>
            <translation>加权绝对值和</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/generators.py"/>
            <source>Which test function to rotate.</source>
            <translation>要旋转的测试函数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/generators.py"/>
            <source>Which test function to shift.</source>
            <translation>要平移的测试函数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/generators.py"/>
            <source>Without rotation, the function's axes are those of the variables.</source>
            <translation>不旋转时，函数的主轴与变量的坐标轴一致。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/instance.py"/>
            <source>Expected 1 to {limit} variables, not {n}.</source>
            <translation>变量数应为 1 到 {limit}，而不是 {n}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/instance.py"/>
            <source>The bounds of {name} are reversed: {low} is above {high}.</source>
            <translation>{name} 的上下界颠倒了：{low} 大于 {high}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/instance.py"/>
            <source>The bounds of {name} must lie within ±1e30.</source>
            <translation>{name} 的上下界必须在 ±1e30 之内。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/instance.py"/>
            <source>{name} is an integer, but there is none from {low} to {high}.</source>
            <translation>{name} 是整数变量，但 {low} 到 {high} 之间没有整数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/integers.py"/>
            <source>Integer variables: '{name}' is unknown. Write all, or some of {names}.</source>
            <translation>整数变量：无法识别“{name}”。请写 all，或从 {names} 中选择。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/options.py"/>
            <source>A formula is required. Set {option}.</source>
            <translation>需要公式。请设置 {option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/options.py"/>
            <source>Bounds</source>
            <translation>取值范围</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/options.py"/>
            <source>Equalities and inequalities with semicolons between, such as x^2 + y^2 &lt;= 1; y = x^2, or none.</source>
            <translation>用分号分隔的等式和不等式，如 x^2 + y^2 &lt;= 1; y = x^2，或 none（无）。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/options.py"/>
            <source>In x, y and z, or in x1, x2 and so on, such as 4x^2 + sin(pi y). It can be pasted from Python, MATLAB, Excel or LaTeX.</source>
            <translation>用 x、y、z 或 x1、x2 等书写，例如 4x^2 + sin(pi y)。也可以从 Python、MATLAB、Excel 或 LaTeX 粘贴。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/options.py"/>
            <source>Maximise</source>
            <translation>求最大值</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/options.py"/>
            <source>Minimise</source>
            <translation>求最小值</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/options.py"/>
            <source>Objective sense</source>
            <translation>优化方向</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/options.py"/>
            <source>One range for all variables, such as -5:5, or one for each, with commas between.</source>
            <translation>所有变量共用一个范围，如 -5:5；或每个变量一个，用英文逗号分隔。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/options.py"/>
            <source>The n of a formula such as sum(x[i]^2).</source>
            <translation>即 sum(x[i]^2) 这类公式中的 n。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/options.py"/>
            <source>The variables that take only whole values, such as x, y or x1..x5, or all, or none.</source>
            <translation>只取整数值的变量，如 x, y 或 x1..x5，或 all（全部），或 none（无）。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/options.py"/>
            <source>There are {count} ranges for {n} variables.</source>
            <translation>{n} 个变量却有 {count} 个范围。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/options.py"/>
            <source>Whether to minimise or maximise the formula.</source>
            <translation>求公式的最小值还是最大值。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/search/model.py"/>
            <source>No feasible point was found. The closest violates the constraints by {amount} in total.</source>
            <translation>未找到可行点。最接近的点的约束违反总量为 {amount}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/search/model.py"/>
            <source>No point was found where the formula and the constraints are defined and satisfied.</source>
            <translation>未找到使公式和约束都有定义且满足约束的点。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/search/model.py"/>
            <source>The formula is undefined or overflows at every point that was evaluated.</source>
            <translation>在所有求值过的点上，公式都无定义或溢出。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/search/model.py"/>
            <source>violation {amount}</source>
            <translation>违反量 {amount}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/spec.py"/>
            <source>1 variable</source>
            <translation>1 个变量</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/spec.py"/>
            <source>Distance from the best</source>
            <translation>与最好点的距离</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/spec.py"/>
            <source>Every constraint holds to within {tolerance}.</source>
            <translation>所有约束均在容差 {tolerance} 内成立。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/spec.py"/>
            <source>Longest axis</source>
            <translation>最长轴</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/spec.py"/>
            <source>Mean speed</source>
            <translation>平均速度</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/spec.py"/>
            <source>Median of the population</source>
            <translation>种群的中位数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/spec.py"/>
            <source>Rotated, ill-conditioned function</source>
            <translation>旋转的病态函数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/spec.py"/>
            <source>Shifted test function</source>
            <translation>平移的测试函数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/spec.py"/>
            <source>Shortest axis</source>
            <translation>最短轴</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/spec.py"/>
            <source>This round</source>
            <translation>本轮</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/spec.py"/>
            <source>{count} variables</source>
            <translation>{count} 个变量</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/spec.py"/>
            <source>{variables} ({count} integer)</source>
            <translation>{variables}（{count} 个整数变量）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/spec.py"/>
            <source>{variables} from {low} to {high}</source>
            <translation>{variables}，从 {low} 到 {high}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/spec.py"/>
            <source>{variables}, with 1 constraint</source>
            <translation>{variables}，1 个约束</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/spec.py"/>
            <source>{variables}, with {count} constraints</source>
            <translation>{variables}，{count} 个约束</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/verifier.py"/>
            <source>Constraint {number} ({source})</source>
            <translation>约束 {number}（{source}）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/verifier.py"/>
            <source>Expected {n} coordinates, but got {count}.</source>
            <translation>应有 {n} 个坐标，实际为 {count} 个。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/verifier.py"/>
            <source>The formula is undefined at {point}.</source>
            <translation>公式在 {point} 处无定义。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/verifier.py"/>
            <source>{name} = {value} is not an integer.</source>
            <translation>{name} = {value} 不是整数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/verifier.py"/>
            <source>{name} = {value} is outside its bounds.</source>
            <translation>{name} = {value} 超出了取值范围。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/verifier.py"/>
            <source>{name} is undefined at {point}.</source>
            <translation>{name}在 {point} 处无定义。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/verifier.py"/>
            <source>{name} is violated by {amount}.</source>
            <translation>{name}不成立，违反量为 {amount}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/function/verifier.py"/>
            <source>{name} is violated: its sides are equal.</source>
            <translation>{name}不成立：两边相等。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/loading.py"/>
            <source>'{name}' applies to tables, not to problem files.</source>
            <translation>“{name}”适用于表格，不适用于问题文件。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/loading.py"/>
            <source>Name a file or an example, or a problem with its options.</source>
            <translation>请指定文件或示例，或者指定问题及其选项。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/loading.py"/>
            <source>There is no such example. There are: {names}.</source>
            <translation>没有这个示例。现有：{names}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/loading.py"/>
            <source>This file holds another kind of problem: {name}.</source>
            <translation>此文件包含的是另一种问题：{name}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/loading.py"/>
            <source>This is a result of another problem: {name}.</source>
            <translation>这是另一种问题的结果：{name}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/loading.py"/>
            <source>This is a result, not a problem. Open the problem that it belongs to first.</source>
            <translation>这是结果，不是问题。请先打开它所属的问题。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/loading.py"/>
            <source>This is a tuning, not a problem. Open it in Compare, or with `annealab tune`.</source>
            <translation>这是调参记录，不是问题。请在“对比”中打开，或使用 `annealab tune`。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/loading.py"/>
            <source>This is a workspace. Open it in the window, and save a problem from there.</source>
            <translation>这是一个工作区。请在窗口中打开它，再从那里保存问题。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/loading.py"/>
            <source>This is an experiment, not a problem. Open it with Compare.</source>
            <translation>这是实验文件，不是问题文件。请在“对比”中打开。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/loading.py"/>
            <source>This is not a kind of file that Annealab reads.</source>
            <translation>Annealab 无法读取这种文件。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/loading.py"/>
            <source>This is not a result of this problem: {cause}.</source>
            <translation>这不是此问题的结果：{cause}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/loading.py"/>
            <source>This result holds no solution.</source>
            <translation>此结果中没有解。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/problem_file.py"/>
            <source>The problem file is damaged: {cause}.</source>
            <translation>问题文件已损坏：{cause}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/algorithms.py"/>
            <source>After a random walk</source>
            <translation>随机游走之后</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/algorithms.py"/>
            <source>Beam search with IDA*</source>
            <translation>集束搜索加 IDA*</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/algorithms.py"/>
            <source>Manhattan</source>
            <translation>曼哈顿距离</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/algorithms.py"/>
            <source>Misplaced tiles</source>
            <translation>不在位数码数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/algorithms.py"/>
            <source>Moves against time</source>
            <translation>步数随时间的变化</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/algorithms.py"/>
            <source>None</source>
            <translation>无</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/algorithms.py"/>
            <source>Optimal up to 4×4 and on nearly solved boards; otherwise as short as the budget allows.</source>
            <translation>不大于 4×4 或接近目标的棋盘可得最优解；其余则在预算内尽量求短。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/algorithms.py"/>
            <source>Pattern databases support up to {limit} cells, but the board has {count}. Use linear conflict.</source>
            <translation>模式数据库最多支持 {limit} 格，而棋盘有 {count} 格。请使用线性冲突。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/algorithms.py"/>
            <source>Solves row by row, shortens that by beam searches of increasing width, and runs IDA* for a proof.</source>
            <translation>先逐行求解，再用宽度递增的集束搜索缩短该解，并用 IDA* 证明其最优。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/algorithms.py"/>
            <source>The start board</source>
            <translation>初始棋盘</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/algorithms.py"/>
            <source>Where the search begins. The moves of a random walk count as part of the solution.</source>
            <translation>搜索从哪里开始。随机游走的步数也计入解中。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/algorithms.py"/>
            <source>h, the estimate of the remaining moves, which this algorithm tries to reduce to 0.</source>
            <translation>h，即剩余步数的估计；此算法设法把它降到 0。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/algorithms.py"/>
            <source>h, the estimate of the remaining moves. All are admissible: they never overestimate. Later ones are more informed. Automatic uses pattern databases on 10 to 16 cells, and linear conflict otherwise.</source>
            <translation>h，即剩余步数的估计。它们都是可采纳的，即从不高估；越靠后的信息越多。自动设置对 10 到 16 格使用模式数据库，其余使用线性冲突。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/board_parser.py"/>
            <source>Line {line} has {count} cells, but others have {width}. Write the blank as 0, _ or a dot.</source>
            <translation>第 {line} 行有 {count} 格，而其他行有 {width} 格。请用 0、_ 或句点表示空格。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/board_parser.py"/>
            <source>Line {line}: '{token}' is not a tile.</source>
            <translation>第 {line} 行：“{token}”不是数码。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/board_parser.py"/>
            <source>No board was found. Write rows of tiles, with 0, _ or a dot as the blank.</source>
            <translation>未找到棋盘。请逐行写出数码，用 0、_ 或句点表示空格。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/board_parser.py"/>
            <source>{count} cells cannot form a square. Put / between rows.</source>
            <translation>{count} 格排不成正方形。请在各行之间加上 /。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/board_parser.py"/>
            <source>{count} cells cannot form a square. Write the board in rows, or set {option}.</source>
            <translation>{count} 格排不成正方形。请分行书写棋盘，或设置 {option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/board_parser.py"/>
            <source>{count} cells cannot form {rows} equal rows.</source>
            <translation>{count} 格无法均分为 {rows} 行。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/formats/spec.py"/>
            <source>Board and goal as text</source>
            <translation>棋盘和目标（文本）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/formats/spec.py"/>
            <source>Lines of text were skipped: {lines}.</source>
            <translation>已跳过以下文本行：{lines}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/formats/spec.py"/>
            <source>Moves as text</source>
            <translation>移动序列（文本）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/formats/spec.py"/>
            <source>The file gives no goal, so it is {goal}.</source>
            <translation>文件没有给出目标，因此目标为 {goal}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/formats/text_files.py"/>
            <source>The file is too large to be a board of at most 10×10.</source>
            <translation>文件太大，不可能是不超过 10×10 的棋盘。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/generators.py"/>
            <source>How far the board is from the goal: exactly on up to 9 cells, if any board is that far, and at most this on larger ones.</source>
            <translation>棋盘距目标的步数：不超过 9 格时恰为此数（若存在这么远的棋盘），更大的棋盘则至多为此数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/generators.py"/>
            <source>Scrambled {shape}</source>
            <translation>打乱的 {shape}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/generators.py"/>
            <source>The board's height.</source>
            <translation>棋盘的高度。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/generators.py"/>
            <source>The board's width.</source>
            <translation>棋盘的宽度。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/generators.py"/>
            <source>at random</source>
            <translation>随机</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/goals.py"/>
            <source>This board cannot reach the goal {goal}: their parities differ, and no move changes the parity. Swapping tiles {first} and {second} would make it solvable.</source>
            <translation>此棋盘无法到达目标 {goal}：两者奇偶性不同，而任何移动都不改变奇偶性。交换数码 {first} 和 {second} 即可有解。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/goals.py"/>
            <source>blank first</source>
            <translation>空格在前</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/goals.py"/>
            <source>blank last</source>
            <translation>空格在后</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/goals.py"/>
            <source>spiral</source>
            <translation>螺旋</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/goals.py"/>
            <source>{reason} It can reach {goal} without a swap.</source>
            <translation>{reason}它不作交换就能到达 {goal}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/goals.py"/>
            <source>{tiles} ({name})</source>
            <translation>{tiles}（{name}）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/instance.py"/>
            <source>Expected 2 to 10 rows and columns, but got {shape}.</source>
            <translation>行数和列数应为 2 到 10，实际为 {shape}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/instance.py"/>
            <source>Missing: {tiles}.</source>
            <translation>缺少：{tiles}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/instance.py"/>
            <source>Out of range: {tiles}.</source>
            <translation>超出范围：{tiles}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/instance.py"/>
            <source>Repeated: {tiles}.</source>
            <translation>重复：{tiles}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/instance.py"/>
            <source>The board</source>
            <translation>棋盘</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/instance.py"/>
            <source>The goal</source>
            <translation>目标</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/instance.py"/>
            <source>{label} has {count} cells, but {shape} requires {expected}.</source>
            <translation>{label}有 {count} 格，但 {shape} 需要 {expected} 格。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/instance.py"/>
            <source>{label} needs tiles 1 to {n} and the blank, once each.</source>
            <translation>{label}必须包含数码 1 到 {n} 和空格，且各出现一次。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/instance.py"/>
            <source>{tiles} (0 is the blank)</source>
            <translation>{tiles}（0 表示空格）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/options.py"/>
            <source>The board has {count} rows, not {rows}.</source>
            <translation>棋盘有 {count} 行，而不是 {rows} 行。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/options.py"/>
            <source>The goal is {goal}, but the board is {board}.</source>
            <translation>目标是 {goal}，但棋盘是 {board}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/options.py"/>
            <source>The goal: {cause}</source>
            <translation>目标：{cause}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/options.py"/>
            <source>The height of a board that is written on one line.</source>
            <translation>写成一行的棋盘的行数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/options.py"/>
            <source>The tiles row by row, such as 283104765 or 2 8 3 1 0 4 7 6 5. 0 is the blank.</source>
            <translation>逐行写出数码，例如 283104765 或 2 8 3 1 0 4 7 6 5。0 表示空格。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/options.py"/>
            <source>Tiles as for the board, or one of blank-last, blank-first and spiral.</source>
            <translation>与棋盘写法相同，或为 blank-last、blank-first、spiral 之一。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/pseudocode.py"/>
            <source>    keep the most promising successors</source>
            <translation>    保留最有希望的后继</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/pseudocode.py"/>
            <source>  continue IDA*, which raises the bound</source>
            <translation>  继续 IDA*，以提高下界</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/pseudocode.py"/>
            <source>  if its solution is shorter, save it</source>
            <translation>  若它的解更短，则保存</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/pseudocode.py"/>
            <source>  run a wider beam search, level by level:</source>
            <translation>  逐层运行更宽的束搜索：</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/pseudocode.py"/>
            <source>solve row by row, for a first solution</source>
            <translation>逐行求解，得到第一个解</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/pseudocode.py"/>
            <source>until its length equals the bound:</source>
            <translation>直到解的长度等于下界：</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/anytime.py"/>
            <source>Beam width</source>
            <translation>集束宽度</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/anytime.py"/>
            <source>Boards kept</source>
            <translation>保留的棋盘数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/anytime.py"/>
            <source>Manhattan distance of the best</source>
            <translation>最优者的曼哈顿距离</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/anytime.py"/>
            <source>Of all successor boards, it kept those whose tiles are nearest to their goal cells.</source>
            <translation>在全部后继棋盘中，保留了数码离目标位置最近的那些。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/anytime.py"/>
            <source>The beam advanced to move {count}.</source>
            <translation>集束推进到第 {count} 步。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/model.py"/>
            <source>The goal was not reached.</source>
            <translation>未到达目标。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/model.py"/>
            <source>The goal was not reached: the nearest board had h = {h}.</source>
            <translation>未到达目标：最接近的棋盘 h = {h}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/model.py"/>
            <source>h = {h}</source>
            <translation>h = {h}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/moves.py"/>
            <source>Slide {tile} down.</source>
            <translation>把 {tile} 向下移。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/moves.py"/>
            <source>Slide {tile} left.</source>
            <translation>把 {tile} 向左移。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/moves.py"/>
            <source>Slide {tile} right.</source>
            <translation>把 {tile} 向右移。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/moves.py"/>
            <source>Slide {tile} up.</source>
            <translation>把 {tile} 向上移。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/moves.py"/>
            <source>{tile} in row {row}, column {column}</source>
            <translation>{tile} 位于第 {row} 行第 {column} 列</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/patterns/store.py"/>
            <source>Building the pattern databases for {shape}. This is done once.</source>
            <translation>正在为 {shape} 棋盘构建模式数据库。只需构建一次。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/patterns/store.py"/>
            <source>Loading the pattern databases</source>
            <translation>正在加载模式数据库</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/space.py"/>
            <source>Linear conflict</source>
            <translation>线性冲突</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/space.py"/>
            <source>Pattern databases</source>
            <translation>模式数据库</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/space.py"/>
            <source>the board after {moves}</source>
            <translation>移动 {moves} 后的棋盘</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/search/space.py"/>
            <source>the start</source>
            <translation>初始状态</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>A* with a larger weight on the heuristic h than on g: far fewer nodes, for a longer solution.</source>
            <translation>启发函数 h 的权重大于 g 的 A*：节点少得多，但解更长。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>A* without a heuristic: expands the node with the least g. It is optimal, and slow.</source>
            <translation>没有启发函数的 A*：扩展 g 最小的节点。保证最优，但很慢。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>Branching factor</source>
            <translation>分支因子</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>Breadth first</source>
            <translation>宽度优先搜索</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>Expanded</source>
            <translation>已扩展</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>Expands nodes in the order of their generation, level by level. It is optimal, and slow.</source>
            <translation>按生成顺序逐层扩展节点。保证最优，但很慢。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>Expands the node with the least heuristic h, whatever its path cost g. Not optimal.</source>
            <translation>扩展启发函数 h 最小的节点，不考虑已走步数 g。不保证最优。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>Greedy best-first</source>
            <translation>贪婪最佳优先</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>Name a file or an example, or set {option}.</source>
            <translation>请指定文件或示例，或设置 {option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>Nodes</source>
            <translation>节点</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>Peak memory (MB)</source>
            <translation>峰值内存（MB）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>Puzzle</source>
            <translation>数码难题</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>Scrambled board</source>
            <translation>打乱的棋盘</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>Slide these tiles:
{moves}</source>
            <translation>依次移动这些数码：
{moves}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>The board is already at its goal.</source>
            <translation>棋盘已处于目标状态。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>The goal is {goal}.</source>
            <translation>目标为 {goal}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>The rows of the board and the goal must all have the same length.</source>
            <translation>棋盘和目标的各行长度必须相同。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>Uniform cost</source>
            <translation>一致代价搜索</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>Weighted A*</source>
            <translation>加权 A*</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>h against iterations</source>
            <translation>h 随迭代次数的变化</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>h against moves</source>
            <translation>h 随移动次数的变化</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>h against neighbours tried</source>
            <translation>h 随已试邻居数的变化</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>h against solutions drawn</source>
            <translation>h 随抽样次数的变化</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>h against temperature</source>
            <translation>h 随温度的变化</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>move</source>
            <translation>步</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/spec.py"/>
            <source>{count} tiles on a {shape} board</source>
            <translation>{shape} 棋盘上的 {count} 个数码</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/verifier.py"/>
            <source>Move {count}: there is no tile {tile}.</source>
            <translation>第 {count} 步：没有数码 {tile}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/verifier.py"/>
            <source>Move {count}: tile {tile} is not next to the blank.</source>
            <translation>第 {count} 步：数码 {tile} 不与空格相邻。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/puzzle/verifier.py"/>
            <source>The moves do not end at the goal: tile {tile} is misplaced.</source>
            <translation>这些移动没有到达目标：数码 {tile} 不在位。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>An attacked queen swaps rows with another, or moves to the least attacked square of its column.</source>
            <translation>受攻击的皇后与另一个皇后交换所在的行，或移到本列受攻击最少的格子。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Attacking pairs</source>
            <translation>冲突对数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Backtracking supports at most {limit} queens. Use min-conflicts.</source>
            <translation>回溯法最多支持 {limit} 个皇后。请使用最小冲突法。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Continue after the first solution, to count and list them all. Automatic does so up to 14 queens.</source>
            <translation>找到第一个解后继续，以统计并列出所有解。自动设置在不超过 14 个皇后时这样做。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Count all</source>
            <translation>统计所有解</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Counting supports at most {limit} queens: each additional queen multiplies the time by seven.</source>
            <translation>统计最多支持 {limit} 个皇后：每多一个，耗时变为七倍。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Each column gets a free row: a safe one if a few draws find it, or the first that is drawn.</source>
            <translation>每列分到一个空闲的行：抽几次以找到安全的行，或直接用第一次抽到的。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Exact (backtracking)</source>
            <translation>精确算法（回溯）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Greedy</source>
            <translation>贪心</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>How a neighbour is generated. All but the move within a column permute the rows, so that queens can attack only along diagonals.</source>
            <translation>如何产生邻居。除列内移动外，其余都只是重排各行，因此攻击只会出现在对角线上。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Improve every offspring to a local optimum. That solves a small board before anything evolves, so up to 12 queens automatic omits it, and evolves one population unless you ask for more.</source>
            <translation>把每个子代改进到局部最优。这会让小棋盘还没开始进化就被解出，所以不超过 12 个皇后时，“自动”不做局部搜索，并且除非另行指定，只进化一个种群。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Initial placement</source>
            <translation>初始布局</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Min-conflicts</source>
            <translation>最小冲突法</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Move within a column</source>
            <translation>在列内移动</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Places the queens greedily, then repeatedly moves an attacked queen so as to minimise the conflicts.</source>
            <translation>先贪心地放好皇后，再不断把受攻击的皇后移到冲突最少的位置。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Queens on the board</source>
            <translation>棋盘上的皇后数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Repair</source>
            <translation>修复方式</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Segment moves support at most {limit} queens.</source>
            <translation>整段移动最多支持 {limit} 个皇后。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Solutions found</source>
            <translation>已找到的解</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Swap an attacked queen</source>
            <translation>交换受攻击的皇后</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Swap two columns</source>
            <translation>交换两列</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Swap two rows</source>
            <translation>交换两行</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>The genetic algorithm supports at most {limit} queens. Use min-conflicts.</source>
            <translation>遗传算法最多支持 {limit} 个皇后。请使用最小冲突法。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>The number of restarts after repairs have stopped reducing the conflicts.</source>
            <translation>修复不再减少冲突时，重启的次数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>Tries every safe square of each column, backtracking from dead ends, and so finds every solution.</source>
            <translation>依次尝试每一列的每个安全格，遇到死路就回溯，因此能找到所有解。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/algorithms.py"/>
            <source>placements</source>
            <translation>次放置</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/instance.py"/>
            <source>Expected {n} rows, one per column, but got {count}.</source>
            <translation>应有 {n} 个行号（每列一个），实际为 {count} 个。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/instance.py"/>
            <source>The queen of column {column} is off the board.</source>
            <translation>第 {column} 列的皇后不在棋盘上。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/instance.py"/>
            <source>n must be from 1 to {limit}, not {n}.</source>
            <translation>n 必须在 1 到 {limit} 之间，而不是 {n}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/options.py"/>
            <source>Queens</source>
            <translation>皇后</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/options.py"/>
            <source>The number n of queens.</source>
            <translation>皇后的个数 n，也是行数和列数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/pseudocode.py"/>
            <source>    remove the previous queen</source>
            <translation>    撤回上一个皇后</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/pseudocode.py"/>
            <source>  after stagnation, clear the board and restart</source>
            <translation>  停滞后，清空棋盘并重启</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/pseudocode.py"/>
            <source>  count the attacks after each of its moves</source>
            <translation>  计算它每种走法之后的攻击数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/pseudocode.py"/>
            <source>  draw an attacked queen</source>
            <translation>  随机选一个受攻击的皇后</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/pseudocode.py"/>
            <source>  if the board is full, record a solution</source>
            <translation>  若棋盘已放满，记录一个解</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/pseudocode.py"/>
            <source>  make the move that leaves the fewest</source>
            <translation>  执行攻击数最少的走法</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/pseudocode.py"/>
            <source>  otherwise go to the next column</source>
            <translation>  否则转到下一列</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/pseudocode.py"/>
            <source>  put a queen on the next safe square</source>
            <translation>  在下一个安全格放一个皇后</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/pseudocode.py"/>
            <source>  while no safe square is untried:</source>
            <translation>  当没有未试过的安全格时：</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/pseudocode.py"/>
            <source>put a queen on each column in turn</source>
            <translation>依次在每列放一个皇后</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/pseudocode.py"/>
            <source>repeat, from the first column:</source>
            <translation>从第一列起重复：</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/pseudocode.py"/>
            <source>while any queen is attacked:</source>
            <translation>当仍有皇后受攻击时：</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/backtracking.py"/>
            <source>A dead end: the next column has no safe square.</source>
            <translation>死路：下一列没有安全的格子。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/backtracking.py"/>
            <source>Every placement was tried, and none exists.</source>
            <translation>所有放法都已试过，不存在解。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/backtracking.py"/>
            <source>Put a queen on column {column}, row {row}.</source>
            <translation>在第 {column} 列第 {row} 行放一个皇后。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/backtracking.py"/>
            <source>Queens backtracked</source>
            <translation>回溯撤回的皇后数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/backtracking.py"/>
            <source>Safe squares in the next column: {count}.</source>
            <translation>下一列的安全格数：{count}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/backtracking.py"/>
            <source>Solutions so far</source>
            <translation>目前的解数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/backtracking.py"/>
            <source>The board is full: solution {count}.</source>
            <translation>棋盘已放满：第 {count} 个解。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/backtracking.py"/>
            <source>There are {count} solutions.</source>
            <translation>共有 {count} 个解。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/backtracking.py"/>
            <source>There is 1 solution.</source>
            <translation>共有 1 个解。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/backtracking.py"/>
            <source>This is the first solution.</source>
            <translation>这是第一个解。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/min_conflicts.py"/>
            <source>Attacking pairs before</source>
            <translation>原冲突对数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/min_conflicts.py"/>
            <source>It goes to row {row}, which leaves the fewest attacks.</source>
            <translation>它移到冲突最少的第 {row} 行。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/min_conflicts.py"/>
            <source>It is under attack, and will be repaired later.</source>
            <translation>它受到攻击，稍后再修复。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/min_conflicts.py"/>
            <source>It stays: no move helps.</source>
            <translation>它留在原处：任何移动都无济于事。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/min_conflicts.py"/>
            <source>Local optimum: no repair reduces the conflicts.</source>
            <translation>局部最优：任何修复都不能减少冲突。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/min_conflicts.py"/>
            <source>Move to row</source>
            <translation>移到行</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/min_conflicts.py"/>
            <source>Restart after stagnation: a queen on column {column}, row {row}.</source>
            <translation>停滞后重启：在第 {column} 列第 {row} 行放一个皇后。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/min_conflicts.py"/>
            <source>Swap with column</source>
            <translation>交换的列</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/min_conflicts.py"/>
            <source>The queen of column {column} is under attack.</source>
            <translation>第 {column} 列的皇后受到攻击。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/min_conflicts.py"/>
            <source>The square is safe.</source>
            <translation>这个格子是安全的。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/model.py"/>
            <source>Not every queen had been placed.</source>
            <translation>还有皇后没有放好。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/moves.py"/>
            <source>Move the queen of column {column} to row {row}.</source>
            <translation>把第 {column} 列的皇后移到第 {row} 行。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/moves.py"/>
            <source>column {column}</source>
            <translation>第 {column} 列</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/search/moves.py"/>
            <source>column {column}, row {row}</source>
            <translation>第 {column} 列第 {row} 行</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/spec.py"/>
            <source>1 conflict remains: a pair that attack each other.</source>
            <translation>还剩 1 处冲突，即一对互相攻击的皇后。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/spec.py"/>
            <source>1 queen on 1 square</source>
            <translation>1 个格子上的 1 个皇后</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/spec.py"/>
            <source>None exists: however {n} queens are placed, two attack each other.</source>
            <translation>无解：无论怎样放置 {n} 个皇后，总有两个互相攻击。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/spec.py"/>
            <source>Rows, from 1: {rows}</source>
            <translation>行号（从 1 起）：{rows}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/spec.py"/>
            <source>not solved</source>
            <translation>未解出</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/spec.py"/>
            <source>{count} conflicts remain: pairs that attack each other.</source>
            <translation>还剩 {count} 处冲突，即互相攻击的皇后对。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/queens/spec.py"/>
            <source>{n} queens on a board of {n} × {n}</source>
            <translation>{n} × {n} 棋盘上的 {n} 个皇后</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/algorithms.py"/>
            <source>A vehicle returns to the depot only when it is full, splitting its last delivery if necessary. Otherwise, returning is an option once it is half full.</source>
            <translation>车辆装满才返回配送中心，必要时拆分最后一次配送。否则，装到一半后即可选择返回。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/algorithms.py"/>
            <source>Annealing by ruin and recreate on every core, at temperatures that follow the instance's scale.</source>
            <translation>在所有核心上运行基于破坏与重建的模拟退火，温度随实例的尺度而定。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/algorithms.py"/>
            <source>Fill every vehicle</source>
            <translation>每辆车都装满</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/algorithms.py"/>
            <source>Ruin and recreate</source>
            <translation>破坏与重建</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/algorithms.py"/>
            <source>Ruin and recreate removes about ten neighbouring stops and reinserts each at its cheapest position, split if that is shorter. The other operators select any two stops and split nothing.</source>
            <translation>破坏与重建移除约十个相邻站点，再把每个插回增加里程最少的位置，若拆分更短则拆分。其他方式任选两个站点，不做拆分。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/algorithms.py"/>
            <source>Swap two stops</source>
            <translation>交换两个站点</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/editing.py"/>
            <source>The depot cannot be removed. Move it, or make another location the depot.</source>
            <translation>不能删除配送中心。请移动它，或把另一个地点设为配送中心。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/editing.py"/>
            <source>The name of a location must not be empty.</source>
            <translation>地点名称不能为空。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/fleet.py"/>
            <source>Only one of the {count} vehicles is used</source>
            <translation>{count} 辆车中只用了一辆</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/fleet.py"/>
            <source>Only {used} of the {count} vehicles are used</source>
            <translation>{count} 辆车中只用了 {used} 辆</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/fleet.py"/>
            <source>a second would add distance</source>
            <translation>用第二辆会增加里程</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/fleet.py"/>
            <source>another would add distance</source>
            <translation>再多用一辆会增加里程</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/fleet.py"/>
            <source>{usage}.</source>
            <translation>{usage}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/fleet.py"/>
            <source>{usage}: {reason}.</source>
            <translation>{usage}：{reason}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/cvrplib.py"/>
            <source>It is not a route sheet, and has no line like 'Route #1: 3 1 2'.</source>
            <translation>它不是配送单，也没有形如“Route #1: 3 1 2”的行。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/cvrplib.py"/>
            <source>Line {line}: '{value}' is not a stop.</source>
            <translation>第 {line} 行：“{value}”不是站点。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/cvrplib.py"/>
            <source>Other tools assume that the depot is stop 0, but it is stop {stop}.</source>
            <translation>其他工具假定配送中心的编号为 0，但此处为 {stop}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/cvrplib.py"/>
            <source>PyVRP and vrplib cannot read EDGE_WEIGHT_TYPE {type}.</source>
            <translation>PyVRP 和 vrplib 无法读取 EDGE_WEIGHT_TYPE {type}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/cvrplib.py"/>
            <source>PyVRP and vrplib cannot read the quantities of split deliveries.</source>
            <translation>PyVRP 和 vrplib 无法读取拆分配送的数量。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/cvrplib.py"/>
            <source>PyVRP cannot read this file, because the depot is node {node}.</source>
            <translation>配送中心是节点 {node}，因此 PyVRP 无法读取此文件。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/cvrplib.py"/>
            <source>PyVRP converts the demands and the capacity to integers.</source>
            <translation>PyVRP 会将需求量和载重量转换为整数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/cvrplib.py"/>
            <source>PyVRP ignores the maximum trip length, which is saved as DISTANCE.</source>
            <translation>单趟最大里程保存为 DISTANCE，PyVRP 会忽略它。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/cvrplib.py"/>
            <source>Split deliveries are marked as TYPE SDVRP, which other tools may not support.</source>
            <translation>拆分配送以 TYPE SDVRP 标记，其他工具可能不支持。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/cvrplib.py"/>
            <source>The file has no DEMAND_SECTION, so it is not a routing problem.</source>
            <translation>文件中没有 DEMAND_SECTION，因此不是车辆路径问题。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/cvrplib.py"/>
            <source>The number of vehicles is omitted, because the format has no multiple trips.</source>
            <translation>此格式不支持多趟配送，因此省略了车辆数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/cvrplib.py"/>
            <source>VEHICLES must be an integer.</source>
            <translation>VEHICLES 必须是整数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/cvrplib.py"/>
            <source>a duration limit</source>
            <translation>时长限制</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/cvrplib.py"/>
            <source>open routes</source>
            <translation>开放式路线</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/cvrplib.py"/>
            <source>release times</source>
            <translation>释放时间</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/cvrplib.py"/>
            <source>several depots</source>
            <translation>多个配送中心</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/cvrplib.py"/>
            <source>vehicles of different capacities</source>
            <translation>多种载重量的车辆</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/depots.py"/>
            <source>The depot could be {first}, in the first row, or {second}. Select one of: {choices}</source>
            <translation>配送中心可能是第一行的 {first}，也可能是 {second}。请选择其一：{choices}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/depots.py"/>
            <source>The first row, {name}, would be the depot, but its demand is {demand}. Add a row for the depot, select a stop with {depot_option}, or set {add_option}.</source>
            <translation>第一行 {name} 本应是配送中心，但它的需求为 {demand}。请为配送中心添加一行、用 {depot_option} 选择一个站点，或设置 {add_option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/depots.py"/>
            <source>These rows have no demand: {choices}</source>
            <translation>以下各行没有需求量：{choices}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/dimacs.py"/>
            <source>The file has {actual} numbers, but {count} stops require {expected}: the stop count, the capacity, the demands, and x and y of the depot and of each stop.</source>
            <translation>文件中有 {actual} 个数，但 {count} 个站点需要 {expected} 个：站点数、载重量、各需求量，以及配送中心和每个站点的 x 与 y。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/dimacs.py"/>
            <source>The file must begin with the number of stops and the capacity.</source>
            <translation>文件必须以站点数和载重量开头。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/fleet_parser.py"/>
            <source>max_length</source>
            <translation>单趟最大里程</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/fleet_parser.py"/>
            <source>vehicles</source>
            <translation>车辆数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/fleets.py"/>
            <source>The capacity is {capacity}, but the demands have no unit, and most exceed it. Specify the capacity in the unit of the demands with {option}.</source>
            <translation>载重量为 {capacity}，但需求量没有单位，且多数超过载重量。请用 {option} 按需求量的单位指定载重量。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/fleets.py"/>
            <source>The maximum trip length of {limit} is cleared, because the distances are now in {unit}.</source>
            <translation>距离的单位现为 {unit}，因此已清除单趟最大里程 {limit}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/fleets.py"/>
            <source>The other fleet settings are kept.</source>
            <translation>车队的其他设置保持不变。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/fleets.py"/>
            <source>The table states its capacity in {one} and its demands in {other}. Specify the unit: {choices}</source>
            <translation>表格中载重量的单位是 {one}，需求量的单位是 {other}。请指定单位：{choices}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/fleets.py"/>
            <source>The total demand is {total}, but the table does not specify the vehicle capacity. Set {option}.</source>
            <translation>总需求为 {total}，但表中没有给出车辆载重量。请设置 {option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/fleets.py"/>
            <source>To keep the present capacity, set {option}.</source>
            <translation>若要保留当前的载重量，请设置 {option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/fleets.py"/>
            <source>With {option}, one trip per vehicle is enough.</source>
            <translation>若设置 {option}，每辆车跑一趟就够了。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/sheet_reader.py"/>
            <source>The stops follow the order of the rows, which differs from their numbers.</source>
            <translation>站点按行的顺序读取，这与它们的编号顺序不同。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/sheet_reader.py"/>
            <source>This is a route sheet: its rows are merged into a depot and {count} stops.</source>
            <translation>这是一份配送单：其各行已合并为一个配送中心和 {count} 个站点。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/sheet_reader.py"/>
            <source>quantity</source>
            <translation>数量</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/sheet_reader.py"/>
            <source>van</source>
            <translation>车辆</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/sheet_reader.py"/>
            <source>vehicles are numbered from 1.</source>
            <translation>车辆从 1 开始编号。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/sheets.py"/>
            <source>Deliver</source>
            <translation>卸货</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/sheets.py"/>
            <source>Latitude, longitude</source>
            <translation>纬度，经度</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/sheets.py"/>
            <source>Location</source>
            <translation>地点</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/sheets.py"/>
            <source>On board</source>
            <translation>车上货量</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/sheets.py"/>
            <source>Trip</source>
            <translation>趟次</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/sheets.py"/>
            <source>Trips: {trips}  ·  Stops: {stops}  ·  Delivered: {load}  ·  Distance: {length} {unit}</source>
            <translation>趟数：{trips}  ·  站点：{stops}  ·  送达：{load}  ·  里程：{length} {unit}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/sheets.py"/>
            <source>Vehicle {vehicle}, trip {trip}</source>
            <translation>车辆 {vehicle}，第 {trip} 趟</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/sheets.py"/>
            <source>{part} of {whole}</source>
            <translation>{part} / {whole}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/sheets.py"/>
            <source>{trip}, load {load}, distance {length}: {visits}</source>
            <translation>{trip}，载重 {load}，里程 {length}：{visits}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/spec.py"/>
            <source>CVRPLIB problem</source>
            <translation>CVRPLIB 问题</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/spec.py"/>
            <source>CVRPLIB solution</source>
            <translation>CVRPLIB 解</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/tables.py"/>
            <source>A depot is added at the centre of the stops. Move it to its position.</source>
            <translation>已在各站点的中心添加配送中心。请把它移到实际位置。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/tables.py"/>
            <source>An added depot would have no distances. Select one with {option}.</source>
            <translation>新增的配送中心没有距离数据。请用 {option} 选择一个配送中心。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/tables.py"/>
            <source>The demand of the depot, {name}, is ignored.</source>
            <translation>已忽略配送中心 {name} 的需求。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/tables.py"/>
            <source>The fleet is read from above the table.</source>
            <translation>车队信息读自表格上方。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/tables.py"/>
            <source>The last row repeats the depot, and is ignored.</source>
            <translation>最后一行与配送中心重复，已忽略。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/tables.py"/>
            <source>This file has distances but no demands. Open a table with the columns name and demand, and add this file to it with {option}.</source>
            <translation>此文件有距离但没有需求量。请打开含有 name 和 demand 列的表格，再用 {option} 添加此文件。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/tables.py"/>
            <source>a demand cannot be negative.</source>
            <translation>需求量不能为负。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/formats/tables.py"/>
            <source>{name} is used as the depot.</source>
            <translation>{name} 被用作配送中心。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/generators.py"/>
            <source>Capacity</source>
            <translation>载重量</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/generators.py"/>
            <source>Demands are uniform.</source>
            <translation>需求量服从均匀分布。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/generators.py"/>
            <source>Depot</source>
            <translation>配送中心</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/generators.py"/>
            <source>In a corner</source>
            <translation>在角落</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/generators.py"/>
            <source>In the centre</source>
            <translation>在中央</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/generators.py"/>
            <source>Maximum demand</source>
            <translation>最大需求量</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/generators.py"/>
            <source>Minimum demand</source>
            <translation>最小需求量</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/generators.py"/>
            <source>The maximum vehicle load.</source>
            <translation>车辆的最大装载量。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/generators.py"/>
            <source>The minimum demand must not exceed the maximum demand.</source>
            <translation>最小需求量不能超过最大需求量。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/generators.py"/>
            <source>The number of stops.</source>
            <translation>站点的数量。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/generators.py"/>
            <source>The position of the depot.</source>
            <translation>配送中心的位置。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/infeasibility.py"/>
            <source>No solution exists: {cause}</source>
            <translation>不存在可行解：{cause}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/infeasibility.py"/>
            <source>The total demand is {loads} vehicle loads, which exceeds the limit of {limit} loads. Check that the capacity and the demands have the same unit.</source>
            <translation>总需求相当于 {loads} 车，超过了 {limit} 车的上限。请检查载重量与需求量的单位是否一致。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/infeasibility.py"/>
            <source>the demand of {customer} ({demand}) exceeds the vehicle capacity ({capacity}), and split deliveries are off.</source>
            <translation>{customer} 的需求（{demand}）超过了车辆载重量（{capacity}），且不允许拆分配送。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/infeasibility.py"/>
            <source>the round trip to {customer} ({length}) exceeds the maximum trip length ({limit}).</source>
            <translation>往返 {customer} 的里程（{length}）超过了单趟最大里程（{limit}）。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/infeasibility.py"/>
            <source>the total demand ({demand}) exceeds the fleet capacity ({capacity}) by {excess}, and multiple trips are off.</source>
            <translation>总需求（{demand}）比车队总载重量（{capacity}）多 {excess}，且不允许多趟配送。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/infeasibility.py"/>
            <source>there is no path from {origin} to {target}.</source>
            <translation>从 {origin} 到 {target} 没有路径。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/infeasibility.py"/>
            <source>without split deliveries or multiple trips, the {count} largest demands require {required} vehicles, but the fleet has {vehicles}.</source>
            <translation>不允许拆分配送和多趟配送时，最大的 {count} 份需求需要 {required} 辆车，但车队只有 {vehicles} 辆。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/instance.py"/>
            <source>Expected {count} demands, one per location.</source>
            <translation>应有 {count} 个需求量，每个地点一个。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/instance.py"/>
            <source>The capacity must be above 0, not {value}.</source>
            <translation>载重量必须大于 0，而不是 {value}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/instance.py"/>
            <source>The capacity must be from 0.000001 to 10^12.</source>
            <translation>载重量必须在 0.000001 到 10^12 之间。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/instance.py"/>
            <source>The demand of {customer} is {value}, but must be from 0 to 10^12.</source>
            <translation>{customer} 的需求为 {value}，但必须在 0 到 10^12 之间。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/instance.py"/>
            <source>The depot must be one of the locations.</source>
            <translation>配送中心必须是其中一个地点。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/instance.py"/>
            <source>The maximum trip length must be a finite number above 0.</source>
            <translation>单趟最大里程必须是大于 0 的有限数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/instance.py"/>
            <source>The vehicle count must be from 1 to {limit}.</source>
            <translation>车辆数必须在 1 到 {limit} 之间。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/instance.py"/>
            <source>{count} stops exceed the limit of {limit}.</source>
            <translation>{count} 个站点超过了 {limit} 个的上限。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/options.py"/>
            <source>Add a depot</source>
            <translation>添加配送中心</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/options.py"/>
            <source>For a table that has no depot row.</source>
            <translation>用于没有配送中心行的表格。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/options.py"/>
            <source>Maximum trip length</source>
            <translation>单趟最大里程</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/options.py"/>
            <source>Multiple trips</source>
            <translation>多趟配送</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/options.py"/>
            <source>Split deliveries</source>
            <translation>拆分配送</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/options.py"/>
            <source>The distance limit of one trip.</source>
            <translation>一趟的里程上限。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/options.py"/>
            <source>The file does not specify the vehicle capacity. Set {option}.</source>
            <translation>文件没有给出车辆载重量。请设置 {option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/options.py"/>
            <source>The fleet size.</source>
            <translation>车队的规模。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/options.py"/>
            <source>The limit of one trip: in the unit of the distances, or with a unit, as in 80km or 6h.</source>
            <translation>单趟行程的上限：单位与距离相同，也可带单位，如 80km 或 6h。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/options.py"/>
            <source>The maximum load of one vehicle, in the unit of the demands.</source>
            <translation>一辆车的最大装载量，单位与需求量相同。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/options.py"/>
            <source>The maximum load of one vehicle: in the unit of the demands, or with a unit, as in 1200kg.</source>
            <translation>一辆车的最大装载量：单位与需求量相同，也可带单位，如 1200kg。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/options.py"/>
            <source>The name or id of the depot.</source>
            <translation>配送中心的名称或编号。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/options.py"/>
            <source>Whether a vehicle may reload at the depot.</source>
            <translation>车辆是否可以返回配送中心再次装货。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/options.py"/>
            <source>Whether several trips may serve one stop.</source>
            <translation>是否允许多趟共同服务一个站点。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/options.py"/>
            <source>as needed</source>
            <translation>按需</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/options.py"/>
            <source>first row</source>
            <translation>第一行</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/options.py"/>
            <source>from the file</source>
            <translation>取自文件</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/quantities.py"/>
            <source>The capacity and the demands have different units ({one} and {other}). Specify the capacity in the unit of the demands with {option}.</source>
            <translation>载重量与需求量的单位不同（{one} 与 {other}）。请用 {option} 按需求量的单位指定载重量。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/quantities.py"/>
            <source>The maximum trip length is in {one}, but the unit of the distances is {other}. Specify it in their unit with {option}.</source>
            <translation>单趟最大里程的单位是 {one}，而距离的单位是 {other}。请用 {option} 按距离的单位指定。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/quantities.py"/>
            <source>The maximum trip length is {limit}, but these distances are in {unit}. Clear it first.</source>
            <translation>单趟最大里程为 {limit}，而这些距离的单位是 {unit}。请先将其清除。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/quantities.py"/>
            <source>not stated</source>
            <translation>未注明</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/quantities.py"/>
            <source>{number} {unit}</source>
            <translation>{number} {unit}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/quantities.py"/>
            <source>{unit} is not a unit of load.</source>
            <translation>{unit} 不是装载量的单位。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/search/model.py"/>
            <source>No solution was found for this fleet. One may exist: search longer or allow multiple trips.</source>
            <translation>对此车队没有找到解。解也许存在：请延长搜索，或允许多趟配送。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/search/model.py"/>
            <source>No solution was found that avoids the missing edges. One may exist: search longer.</source>
            <translation>没有找到能避开缺失边的解。解也许存在：请延长搜索。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/search/model.py"/>
            <source>No solution was found within the maximum trip length. One may exist: search longer.</source>
            <translation>在单趟最大里程之内没有找到解。解也许存在：请延长搜索。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/search/moves.py"/>
            <source>Exchange the tails of two trips: {one} for {other}.</source>
            <translation>交换两趟路线的尾段：{one} 与 {other}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/search/moves.py"/>
            <source>Exchange {one} for {other}.</source>
            <translation>用 {other} 换下 {one}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/search/moves.py"/>
            <source>Give {stops} a new trip.</source>
            <translation>为 {stops} 新开一趟。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/search/moves.py"/>
            <source>Move {stops} next to {other}.</source>
            <translation>把 {stops} 移到 {other} 旁边。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/search/moves.py"/>
            <source>Remove {stops}, and reinsert each at minimum cost.</source>
            <translation>移除 {stops}，再把每个插回增加里程最少的位置。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/search/moves.py"/>
            <source>{move} This saves a visit to {stops}.</source>
            <translation>{move}这样少去一次 {stops}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/search/moves.py"/>
            <source>{move} This splits the delivery to {stops}.</source>
            <translation>{move}这样拆分了对 {stops} 的配送。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/spec.py"/>
            <source>1 stop</source>
            <translation>1 个站点</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/spec.py"/>
            <source>Route sheet (CSV)</source>
            <translation>配送单（CSV）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/spec.py"/>
            <source>Route sheet (Excel)</source>
            <translation>配送单（Excel）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/spec.py"/>
            <source>Routing</source>
            <translation>车辆路径</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/spec.py"/>
            <source>Split stops</source>
            <translation>拆分站点数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/spec.py"/>
            <source>Stops in a pattern</source>
            <translation>按分布生成站点</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/spec.py"/>
            <source>There are no stops yet. Add some, or open a file.</source>
            <translation>还没有站点。请添加站点或打开文件。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/spec.py"/>
            <source>Trips</source>
            <translation>趟数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/spec.py"/>
            <source>Vehicles</source>
            <translation>车辆数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/spec.py"/>
            <source>{count} stops</source>
            <translation>{count} 个站点</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/spec.py"/>
            <source>{stops}, total demand {total}, vehicle capacity {capacity}</source>
            <translation>{stops}，总需求 {total}，车辆载重量 {capacity}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/verifier.py"/>
            <source>A quantity for {name} is negative or not a number.</source>
            <translation>{name} 的某个配送量为负数或不是数字。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/verifier.py"/>
            <source>Location index {index} is outside 0 to {last}.</source>
            <translation>地点索引 {index} 不在 0 到 {last} 之间。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/verifier.py"/>
            <source>The depot, {name}, is listed as a stop.</source>
            <translation>配送中心 {name} 被列为站点。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/verifier.py"/>
            <source>The length of trip {trip} ({length}) exceeds the maximum trip length ({limit}).</source>
            <translation>第 {trip} 趟的里程（{length}）超过了单趟最大里程（{limit}）。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/verifier.py"/>
            <source>The load of trip {trip} ({load}) exceeds the vehicle capacity ({capacity}).</source>
            <translation>第 {trip} 趟的装载量（{load}）超过了车辆载重量（{capacity}）。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/verifier.py"/>
            <source>The solution omits {count} of the {total} stops, starting with {name}.</source>
            <translation>此解遗漏了 {total} 个站点中的 {count} 个，首先是 {name}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/verifier.py"/>
            <source>The solution uses {used} vehicles, but the fleet has {count}.</source>
            <translation>此解用了 {used} 辆车，但车队只有 {count} 辆。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/verifier.py"/>
            <source>Vehicle {number} has several trips, but multiple trips are off.</source>
            <translation>车辆 {number} 跑了多趟，但不允许多趟配送。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/verifier.py"/>
            <source>Vehicles are numbered from 0.</source>
            <translation>车辆从 0 开始编号。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/verifier.py"/>
            <source>node {name} (index {index})</source>
            <translation>节点 {name}（下标 {index}）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/verifier.py"/>
            <source>{name} is visited more than once, but split deliveries are off.</source>
            <translation>{name} 被访问了不止一次，但不允许拆分配送。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/routing/verifier.py"/>
            <source>{name} receives {delivered}, but its demand is {demand}.</source>
            <translation>{name} 收到 {delivered}，但它的需求为 {demand}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/algorithms.py"/>
            <source>Cost against jobs tried</source>
            <translation>目标函数值随作业尝试次数的变化</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/algorithms.py"/>
            <source>Exact (dispatching rule SPT/WSPT/EDD)</source>
            <translation>精确算法（调度规则 SPT/WSPT/EDD）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/algorithms.py"/>
            <source>Iterated local search</source>
            <translation>迭代局部搜索</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/algorithms.py"/>
            <source>Jobs tried</source>
            <translation>作业尝试次数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/algorithms.py"/>
            <source>Moves each job to its best position until none improves, then swaps a few at random and repeats.</source>
            <translation>把每个作业移到最佳位置，直到无法改进，然后随机交换几个作业，如此反复。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/algorithms.py"/>
            <source>No dispatching rule is provably optimal for this instance. Select another algorithm.</source>
            <translation>对此实例没有可证明最优的调度规则。请选择其他算法。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/algorithms.py"/>
            <source>Perturbations</source>
            <translation>扰动次数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/algorithms.py"/>
            <source>Sorts the jobs by processing time, time per weight or due date, where that is provably optimal.</source>
            <translation>在可证明最优时，按加工时间、加工时间与权重之比或交货期对作业排序。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/algorithms.py"/>
            <source>Swap and insertion</source>
            <translation>交换与插入</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/algorithms.py"/>
            <source>Swap and insertion swaps two jobs or reinserts one, usually over a short distance. The other operators select their positions anywhere in the sequence.</source>
            <translation>交换与插入会交换两个作业或重新插入一个作业，通常距离较短。其他方式在整个顺序中任选位置。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/algorithms.py"/>
            <source>Swap two jobs</source>
            <translation>交换两个作业</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/algorithms.py"/>
            <source>jobs tried</source>
            <translation>次作业尝试</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/dispatching_rules.py"/>
            <source>Backward dispatching</source>
            <translation>逆向调度</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/dispatching_rules.py"/>
            <source>Earliest due date (EDD)</source>
            <translation>最早交货期优先（EDD）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/dispatching_rules.py"/>
            <source>Shortest processing time (SPT)</source>
            <translation>最短加工时间优先（SPT）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/dispatching_rules.py"/>
            <source>Weighted shortest processing time (WSPT)</source>
            <translation>加权最短加工时间优先（WSPT）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/editing.py"/>
            <source>'{value}' is not a valid time. Write it as in {example}.</source>
            <translation>“{value}”不是有效的时间。请按 {example} 的形式填写。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/editing.py"/>
            <source>The comma in '{value}' is ambiguous. Write the number without a comma.</source>
            <translation>“{value}”中的逗号有歧义。请不带逗号书写此数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/job_times.py"/>
            <source>'{column}' needs a unit of time. Add it to the header, or select one of: {choices}</source>
            <translation>“{column}”需要时间单位。请在表头中注明，或选择其一：{choices}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/job_times.py"/>
            <source>'{one}' is converted to the unit of '{other}'.</source>
            <translation>“{one}”已换算为“{other}”的单位。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/job_times.py"/>
            <source>A job is due at the end of its due date; {option} changes that.</source>
            <translation>作业在交货期当天结束时到期；可用 {option} 更改。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/job_times.py"/>
            <source>A release date before the start of the schedule is moved to the start.</source>
            <translation>早于调度开始时间的到达时间已改为开始时间。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/job_times.py"/>
            <source>The due date '{value}' has no time of day. Specify when it is due: {choices}</source>
            <translation>交货期“{value}”没有具体时刻。请指定到期时刻：{choices}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/job_times.py"/>
            <source>The schedule starts at {origin}, and runs without breaks.</source>
            <translation>调度从 {origin} 开始，中间不停机。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/job_times.py"/>
            <source>Working days cannot be combined with clock times or dates, because the machine runs without breaks. Write the due dates as working time from the start, or set {option}.</source>
            <translation>机器连续运行，因此工作日不能与时刻或日期混用。请把交货期写成自开始起的工作时间，或设置 {option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/midnight.py"/>
            <source>The clock times may be on one day, or pass midnight. Write them with dates, or specify the time before which they belong to the next day: {choices}</source>
            <translation>这些时刻可能在同一天，也可能跨过午夜。请连同日期一起填写，或指定早于何时的时刻属于次日：{choices}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/or_library.py"/>
            <source>An OR-Library file holds only integers, not '{token}'.</source>
            <translation>OR-Library 文件只能包含整数，不能有“{token}”。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/or_library.py"/>
            <source>The file has only {count} instances.</source>
            <translation>文件中只有 {count} 个实例。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/or_library.py"/>
            <source>The file is too large for an OR-Library file.</source>
            <translation>文件太大，不像是 OR-Library 文件。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/or_library.py"/>
            <source>{count} numbers do not form complete instances of {size} jobs. If the file is not truncated, set {option}.</source>
            <translation>{count} 个数不能构成每个含 {size} 个作业的完整实例。如果文件未被截断，请设置 {option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/origin.py"/>
            <source>'{value}' is not a time of day, such as 17:00.</source>
            <translation>“{value}”不是 17:00 这样的时刻。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/origin.py"/>
            <source>'{value}' is not a valid origin. Write it as in {option}.</source>
            <translation>“{value}”不是有效的开始时间。请按 {option} 的形式填写。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/origin.py"/>
            <source>The table has clock times, but does not specify when the schedule starts. Specify the time, as in {option}, or {elapsed} if they are hours and minutes from the start.</source>
            <translation>表格含有时刻，但未说明调度何时开始。请指定时刻，例如 {option}；若它们是自开始起经过的小时和分钟，请用 {elapsed}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/origin.py"/>
            <source>The table has dates, but does not specify when the schedule starts. Specify the date and time, as in {option}.</source>
            <translation>表格含有日期，但未说明调度何时开始。请指定日期和时刻，例如 {option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/sheets.py"/>
            <source>Finish</source>
            <translation>完成</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/sheets.py"/>
            <source>Job</source>
            <translation>作业</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/sheets.py"/>
            <source>Jobs: {count}  ·  Late: {late}</source>
            <translation>作业：{count}  ·  延误：{late}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/sheets.py"/>
            <source>Position</source>
            <translation>位置</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/sheets.py"/>
            <source>Schedule</source>
            <translation>调度</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/sheets.py"/>
            <source>Tardiness</source>
            <translation>拖期</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/sheets.py"/>
            <source>The initial sequence must list job numbers, such as 1-4-2-3.</source>
            <translation>初始顺序必须列出作业编号，例如 1-4-2-3。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/spec.py"/>
            <source>A table stores neither the objective nor the initial sequence.</source>
            <translation>表格既不保存目标函数，也不保存初始顺序。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/spec.py"/>
            <source>Jobs (CSV)</source>
            <translation>作业（CSV）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/spec.py"/>
            <source>Read instance {number} of {count}, as an OR-Library file.</source>
            <translation>已按 OR-Library 文件读取第 {number} 个实例（共 {count} 个）。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/time_columns.py"/>
            <source>'{column}' may hold hours and minutes, or minutes and seconds. Add (h:mm) or (mm:ss) to its header.</source>
            <translation>“{column}”可能是小时和分钟，也可能是分钟和秒。请在其表头中加上 (h:mm) 或 (mm:ss)。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/time_columns.py"/>
            <source>'{value}' may be a date or a clock time. Write those as 2027-03-01 or 08:30, or confirm that it is a number with its unit, as in {option}.</source>
            <translation>“{value}”可能是日期或时刻。若是，请写成 2027-03-01 或 08:30；若是数值，请指定单位加以确认，例如 {option}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/formats/time_columns.py"/>
            <source>A processing time must be a duration, not a date or a time of day.</source>
            <translation>加工时间必须是时长，不能是日期或时刻。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/generators.py"/>
            <source>Due date range</source>
            <translation>交货期范围</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/generators.py"/>
            <source>Relative to the total processing time.</source>
            <translation>以总加工时间的比例表示。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/generators.py"/>
            <source>Release range</source>
            <translation>到达时间范围</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/generators.py"/>
            <source>Roughly the fraction late in a random sequence.</source>
            <translation>大致为随机顺序中拖期作业的比例。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/generators.py"/>
            <source>Tardiness factor</source>
            <translation>拖期因子</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/generators.py"/>
            <source>The number of jobs.</source>
            <translation>作业的数量。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/instance.py"/>
            <source>A release time cannot be negative.</source>
            <translation>到达时间不能为负。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/instance.py"/>
            <source>A time cannot be negative.</source>
            <translation>时间不能为负。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/instance.py"/>
            <source>A weight cannot be negative.</source>
            <translation>权重不能为负。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/instance.py"/>
            <source>Job numbers must be from 1 to {count}.</source>
            <translation>作业编号必须在 1 到 {count} 之间。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/instance.py"/>
            <source>Job {job} is duplicated.</source>
            <translation>作业 {job} 重复出现。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/instance.py"/>
            <source>Job {job} is missing.</source>
            <translation>缺少作业 {job}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/instance.py"/>
            <source>Job {job}: {cause}</source>
            <translation>作业 {job}：{cause}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/instance.py"/>
            <source>Maximum lateness</source>
            <translation>最大延迟</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/instance.py"/>
            <source>The number is too large.</source>
            <translation>数字太大。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/instance.py"/>
            <source>There are {count} jobs, and the limit is {limit}.</source>
            <translation>共有 {count} 个作业，而上限是 {limit}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/instance.py"/>
            <source>There is no objective '{name}'.</source>
            <translation>没有“{name}”这个目标函数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/instance.py"/>
            <source>Total flow time</source>
            <translation>总流程时间</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/instance.py"/>
            <source>Total tardiness</source>
            <translation>总拖期</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/instance.py"/>
            <source>Weighted flow time</source>
            <translation>加权流程时间</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/instance.py"/>
            <source>Weighted tardiness</source>
            <translation>加权拖期</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>Clock times before this one, such as 22:00, belong to the next day.</source>
            <translation>早于此时刻（如 22:00）的时刻属于次日。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>Date order</source>
            <translation>日期顺序</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>Day first</source>
            <translation>日在前</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>Day start</source>
            <translation>一天的起点</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>Days</source>
            <translation>天</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>Due time</source>
            <translation>到期时刻</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>Flow time is the completion time minus the release time. Lateness is the completion time minus the due date, and tardiness is the lateness or 0, whichever is greater.</source>
            <translation>流程时间是完工时间减去到达时间。延迟是完工时间减去交货期，拖期是延迟与 0 中的较大者。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>For a table that mixes days or weeks with shorter units. Below 24, a week has five days.</source>
            <translation>用于天或周与更短单位混用的表格。小于 24 时，一周按五天计。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>Hours</source>
            <translation>小时</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>Hours per day</source>
            <translation>每天小时数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>Milliseconds</source>
            <translation>毫秒</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>Minutes</source>
            <translation>分钟</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>Month first</source>
            <translation>月在前</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>Objective</source>
            <translation>目标函数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>Schedule start</source>
            <translation>调度开始时间</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>The job count per instance, for an OR-Library file that is not a published one.</source>
            <translation>每个实例的作业数，用于非公开发布的 OR-Library 文件。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>The job numbers of the initial solution, such as 1-4-2-3; or none.</source>
            <translation>初始解的作业编号，例如 1-4-2-3；或 none。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>The time of day, such as 17:00, of due dates that have none.</source>
            <translation>未注明时刻的交货期所用的时刻，如 17:00。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>The unit of a table's times that state none.</source>
            <translation>表格中未注明单位的时间所用的单位。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>Time unit</source>
            <translation>时间单位</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>Weeks</source>
            <translation>周</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>When the machine becomes available, such as 08:00 or 2027-03-01T08:00. By default, the earliest release.</source>
            <translation>机器开始可用的时间，如 08:00 或 2027-03-01T08:00。默认为最早的到达时间。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>Whether 03/04/2027 is 3 April or 4 March.</source>
            <translation>03/04/2027 表示 4 月 3 日还是 3 月 4 日。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/options.py"/>
            <source>Which of an OR-Library file's instances, from 1.</source>
            <translation>OR-Library 文件中的第几个实例，从 1 起。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/pseudocode.py"/>
            <source>    apply the best, if it lowers the cost</source>
            <translation>    若最好的一种有改进，则执行</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/pseudocode.py"/>
            <source>    try a job's insertions and swaps</source>
            <translation>    尝试一个作业的各种插入和交换</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/pseudocode.py"/>
            <source>  if worse, restore the last local optimum</source>
            <translation>  若更差，恢复上一个局部最优</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/pseudocode.py"/>
            <source>  swap a few jobs at random</source>
            <translation>  随机交换几个作业</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/pseudocode.py"/>
            <source>  until no job can improve:</source>
            <translation>  直到没有作业能改进：</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/pseudocode.py"/>
            <source>repeat:</source>
            <translation>重复：</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/pseudocode.py"/>
            <source>select the rule that is optimal for the objective</source>
            <translation>选择对该目标最优的规则</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/pseudocode.py"/>
            <source>sort the jobs by that rule</source>
            <translation>按该规则给作业排序</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/pseudocode.py"/>
            <source>start from a dispatching rule's sequence</source>
            <translation>从调度规则给出的序列开始</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/search/ants.py"/>
            <source>Position {position}</source>
            <translation>位置 {position}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/search/exact.py"/>
            <source>No other sequence can be better.</source>
            <translation>其他顺序都不会更好。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/search/exact.py"/>
            <source>Rule</source>
            <translation>规则</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/search/exact.py"/>
            <source>Sort the jobs.</source>
            <translation>给作业排序。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/search/exact.py"/>
            <source>The jobs were sorted by a dispatching rule.</source>
            <translation>已按调度规则对作业排序。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/search/iterated_local_search.py"/>
            <source>It was worse than the previous local optimum, which is perturbed instead.</source>
            <translation>它比上一个局部最优解差，因此改为扰动上一个。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/search/iterated_local_search.py"/>
            <source>No move is better.</source>
            <translation>没有更好的移动。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/search/iterated_local_search.py"/>
            <source>The best move is applied.</source>
            <translation>执行其中最好的移动。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/search/iterated_local_search.py"/>
            <source>This is a local optimum, so perturb it: swap a few jobs at random.</source>
            <translation>已是局部最优，于是扰动：随机交换几个作业。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/search/iterated_local_search.py"/>
            <source>Try the insertions and swaps of {job}.</source>
            <translation>尝试 {job} 的各种插入和交换。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/search/moves.py"/>
            <source>{job} in position {position}</source>
            <translation>{job} 位于第 {position} 位</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/spec.py"/>
            <source>1 job</source>
            <translation>1 个作业</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/spec.py"/>
            <source>Late jobs</source>
            <translation>延误作业数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/spec.py"/>
            <source>Local optimum</source>
            <translation>局部最优</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/spec.py"/>
            <source>Only an OR-Library file holds several instances.</source>
            <translation>只有 OR-Library 文件才包含多个实例。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/spec.py"/>
            <source>Random jobs</source>
            <translation>随机作业</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/spec.py"/>
            <source>Schedule (CSV)</source>
            <translation>调度方案（CSV）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/spec.py"/>
            <source>Schedule (Excel)</source>
            <translation>调度方案（Excel）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/spec.py"/>
            <source>{count} jobs</source>
            <translation>{count} 个作业</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/spec.py"/>
            <source>{jobs}: {objective}</source>
            <translation>{jobs}：{objective}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/spec.py"/>
            <source>{rule} gives the optimum, {cost}.</source>
            <translation>“{rule}”给出最优值 {cost}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/time_scale.py"/>
            <source>day</source>
            <translation>天</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/time_scale.py"/>
            <source>days</source>
            <translation>天</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/time_scale.py"/>
            <source>week</source>
            <translation>周</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/time_scale.py"/>
            <source>weeks</source>
            <translation>周</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/verifier.py"/>
            <source>There are no jobs yet. Add some, or open a file.</source>
            <translation>还没有作业。请添加作业或打开文件。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/scheduling/verifier.py"/>
            <source>{objective} needs due dates, and no job has one.</source>
            <translation>{objective}需要交货期，但所有作业都没有。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/algorithms.py"/>
            <source>Best tour and bound</source>
            <translation>最优回路与下界</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/algorithms.py"/>
            <source>Depth</source>
            <translation>深度</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/algorithms.py"/>
            <source>Edge assembly (EAX)</source>
            <translation>边组合交叉（EAX）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/algorithms.py"/>
            <source>Edge assembly replaces one parent's edges on an AB-cycle with the other's. It is by far the strongest, and has its own selection, mutation and replacement: automatic selects it unless you change those. The other two copy a segment from one parent, and fill the rest in the other's order (OX) or from its positions (PMX).</source>
            <translation>边组合交叉把一个父代在 AB 环上的边换成另一个父代的边。它远强于其他方式，并有自己的选择、变异和替换：只要不改动这些设置，自动就会选用它。另外两种从一个父代复制一个片段，再按另一个父代的顺序（OX）或位置（PMX）填入其余部分。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/algorithms.py"/>
            <source>Exact</source>
            <translation>精确算法</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/algorithms.py"/>
            <source>Follows long chains of edge exchanges to a local optimum, then repeatedly perturbs the tour with a double bridge and optimises it again.</source>
            <translation>沿着很长的换边链到达局部最优，然后反复对回路做双桥扰动并重新优化。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/algorithms.py"/>
            <source>Lin-Kernighan</source>
            <translation>Lin-Kernighan</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/algorithms.py"/>
            <source>Neighbour-list 2-opt, Or-opt and 3-opt</source>
            <translation>近邻表 2-opt、Or-opt 与 3-opt</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/algorithms.py"/>
            <source>Neighbour-list moves connect a city to one of its nearest neighbours by 2-opt, Or-opt or 3-opt. The other operators draw their positions uniformly from the tour.</source>
            <translation>近邻表移动用 2-opt、Or-opt 或 3-opt 把一个城市与它的某个近邻相连。其他方式在整条回路中均匀地选取位置。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/algorithms.py"/>
            <source>Perturbation range</source>
            <translation>扰动范围</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/algorithms.py"/>
            <source>Proves the optimum: by dynamic programming up to 18 cities, and by branch and cut up to 200.</source>
            <translation>证明最优解：不超过 18 个城市用动态规划，不超过 200 个用分支切割法。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/algorithms.py"/>
            <source>Swap two cities</source>
            <translation>交换两个城市</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/algorithms.py"/>
            <source>The exact algorithm supports at most {limit} cities, but the instance has {count}: a proof could take hours. Select another algorithm; its result reports the gap to a lower bound.</source>
            <translation>精确算法最多支持 {limit} 个城市，而此实例有 {count} 个：证明可能需要数小时。请选择其他算法，其结果会给出与下界的差距。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/algorithms.py"/>
            <source>The maximum length of the random walk over neighbours between two cuts of a double bridge.</source>
            <translation>双桥扰动的两个断点之间，沿近邻随机游走的最大步数。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/algorithms.py"/>
            <source>The maximum number of 3-opt moves in one chain. 1 is plain 3-opt.</source>
            <translation>一条链中 3-opt 移动的最大次数。1 即普通的 3-opt。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/algorithms.py"/>
            <source>perturbations</source>
            <translation>次扰动</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/algorithms.py"/>
            <source>{name} must have its default value with crossover=edge-assembly.</source>
            <translation>crossover=edge-assembly 时，{name} 必须保持默认值。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/formats/sheets.py"/>
            <source>Distance {length} {unit}</source>
            <translation>里程 {length} {unit}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/formats/sheets.py"/>
            <source>Place</source>
            <translation>地点</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/formats/sheets.py"/>
            <source>leg</source>
            <translation>路段</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/formats/sheets.py"/>
            <source>total</source>
            <translation>累计</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/formats/spec.py"/>
            <source>TSPLIB asymmetric problem</source>
            <translation>TSPLIB 非对称问题</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/formats/spec.py"/>
            <source>TSPLIB problem</source>
            <translation>TSPLIB 问题</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/formats/spec.py"/>
            <source>TSPLIB tour</source>
            <translation>TSPLIB 回路</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/formats/tables.py"/>
            <source>The table lacks {names}, so the start, end or fixed edge there is cleared.</source>
            <translation>表格中没有 {names}，因此已清除位于该处的起点、终点或固定边。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/formats/tsplib.py"/>
            <source>DIMENSION is {size}, but the problem has {count} cities.</source>
            <translation>DIMENSION 为 {size}，但问题有 {count} 个城市。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/formats/tsplib.py"/>
            <source>Node {node} is not one of the {count} nodes.</source>
            <translation>节点 {node} 不在这 {count} 个节点之中。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/formats/tsplib.py"/>
            <source>Only the first of its {count} tours is read.</source>
            <translation>只读取了 {count} 条回路中的第一条。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/formats/tsplib.py"/>
            <source>TYPE is {kind}, but a tour problem is TSP, ATSP or HCP.</source>
            <translation>TYPE 为 {kind}，但旅行商问题应为 TSP、ATSP 或 HCP。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/formats/tsplib.py"/>
            <source>The demands and the capacity are ignored.</source>
            <translation>需求量和载重量已被忽略。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/formats/tsplib.py"/>
            <source>The file lists no nodes.</source>
            <translation>文件没有列出节点。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/formats/tsplib.py"/>
            <source>The open path becomes a closed tour.</source>
            <translation>开放路径将变为闭合回路。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/formats/tsplib.py"/>
            <source>The start is not saved.</source>
            <translation>起点不会保存。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/formats/tsplib.py"/>
            <source>This is a tour, not a problem. Open the problem that it belongs to first.</source>
            <translation>这是回路，不是问题。请先打开它所属的问题。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/infeasibility.py"/>
            <source>No tour exists: {cause}</source>
            <translation>不存在回路：{cause}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/infeasibility.py"/>
            <source>a path has two endpoints, but {count} cities, including {city}, must be endpoints.</source>
            <translation>路径只有两个端点，却有 {count} 个城市必须是端点，其中包括 {city}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/infeasibility.py"/>
            <source>no path through all cities contains the fixed edges at {city}.</source>
            <translation>没有一条经过所有城市的路径能包含 {city} 处的固定边。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/infeasibility.py"/>
            <source>the fixed edge from {origin} to {target} is missing.</source>
            <translation>从 {origin} 到 {target} 的固定边是缺失的边。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/infeasibility.py"/>
            <source>the fixed edges form a subtour through {city}.</source>
            <translation>固定边构成了经过 {city} 的子回路。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/infeasibility.py"/>
            <source>{city} has too many fixed edges.</source>
            <translation>{city} 处的固定边过多。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/infeasibility.py"/>
            <source>{city} is adjacent to only one other city, and needs two.</source>
            <translation>{city} 只与一个城市相邻，而它需要两个。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/infeasibility.py"/>
            <source>{first} and {second} have no incoming edge.</source>
            <translation>{first} 和 {second} 都没有入边。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/infeasibility.py"/>
            <source>{first} and {second} have no outgoing edge.</source>
            <translation>{first} 和 {second} 都没有出边。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/infeasibility.py"/>
            <source>{target} is unreachable from {origin}.</source>
            <translation>从 {origin} 无法到达 {target}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/instance.py"/>
            <source>A closed tour ends at its start, so end cannot be a different city.</source>
            <translation>闭合回路的终点就是起点，因此 end 不能是其他城市。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/instance.py"/>
            <source>City {number} is outside the range 1 to {count}.</source>
            <translation>城市 {number} 超出了 1 到 {count} 的范围。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/instance.py"/>
            <source>The start and end of an open path must differ.</source>
            <translation>开放路径的起点和终点必须不同。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/instance.py"/>
            <source>The two endpoints of a fixed edge must differ.</source>
            <translation>固定边的两个端点必须不同。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/options.py"/>
            <source>Closed</source>
            <translation>闭合</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/options.py"/>
            <source>End</source>
            <translation>终点</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/options.py"/>
            <source>The name or id of the first city.</source>
            <translation>第一个城市的名称或编号。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/options.py"/>
            <source>The name or id of the last city. If it is not the start, the path is open.</source>
            <translation>最后一个城市的名称或编号。若与起点不同，则成为开放路径。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/options.py"/>
            <source>Whether the tour returns to its start; false for an open path.</source>
            <translation>是否返回起点；false 表示开放路径。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/pseudocode.py"/>
            <source>    apply it</source>
            <translation>    执行它</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/pseudocode.py"/>
            <source>  apply a double bridge, except at first</source>
            <translation>  施加双桥扰动（第一次除外）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/pseudocode.py"/>
            <source>  extend its shortest paths by one city</source>
            <translation>  把它的最短路径延长一个城市</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/pseudocode.py"/>
            <source>  if it excludes a shorter tour, prune</source>
            <translation>  若不可能有更短的回路，剪枝</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/pseudocode.py"/>
            <source>  if it is a tour, make it the best</source>
            <translation>  若它是回路，记为最好解</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/pseudocode.py"/>
            <source>  if it violates cuts, add them</source>
            <translation>  若违反割平面，则加入它们</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/pseudocode.py"/>
            <source>  if the tour is no longer, accept it</source>
            <translation>  若回路没有变长，则接受</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/pseudocode.py"/>
            <source>  otherwise branch into two nodes</source>
            <translation>  否则分支为两个节点</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/pseudocode.py"/>
            <source>  otherwise restore the previous tour</source>
            <translation>  否则恢复之前的回路</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/pseudocode.py"/>
            <source>  solve the linear program of a node</source>
            <translation>  求解一个节点的线性规划</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/pseudocode.py"/>
            <source>  while a chain of 3-opt moves gains:</source>
            <translation>  当有一串 3-opt 移动能改进时：</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/pseudocode.py"/>
            <source>otherwise find a short tour, and repeat:</source>
            <translation>否则先找一条短回路，再重复：</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/pseudocode.py"/>
            <source>start from the greedy tour</source>
            <translation>从贪婪回路开始</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/pseudocode.py"/>
            <source>up to 18 cities, for each subset:</source>
            <translation>不超过 18 个城市时，对每个子集：</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/chained_lin_kernighan.py"/>
            <source>Accepted: the tour is no longer than before.</source>
            <translation>接受：回路没有变长。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/chained_lin_kernighan.py"/>
            <source>After the perturbation</source>
            <translation>扰动之后</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/chained_lin_kernighan.py"/>
            <source>Apply a double bridge at {cities}, then run local search.</source>
            <translation>在 {cities} 处做双桥扰动，然后进行局部搜索。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/chained_lin_kernighan.py"/>
            <source>Follow chains of 3-opt moves until none shortens the tour.</source>
            <translation>沿 3-opt 移动链改进，直到回路不再缩短。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/chained_lin_kernighan.py"/>
            <source>Rejected: the tour is longer.</source>
            <translation>拒绝：回路变长了。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/branch_and_cut.py"/>
            <source>Best tour</source>
            <translation>最优回路</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/branch_and_cut.py"/>
            <source>Bound of this node</source>
            <translation>此节点的下界</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/branch_and_cut.py"/>
            <source>HiGHS lost precision, so the proof could not be finished.</source>
            <translation>HiGHS 的精度不足，证明无法完成。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/branch_and_cut.py"/>
            <source>No tour is shorter: every node was pruned by its bound.</source>
            <translation>没有更短的回路：每个节点都已被其下界剪去。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/branch_and_cut.py"/>
            <source>Node depth</source>
            <translation>节点深度</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/explanation.py"/>
            <source>Branch: the tours that cross it twice, and those that cross it more often.</source>
            <translation>分支：穿过它两次的回路，以及穿过更多次的回路。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/explanation.py"/>
            <source>Branch: the tours that use it, and those that do not.</source>
            <translation>分支：使用它的回路，以及不使用它的回路。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/explanation.py"/>
            <source>Comb inequality: a tour crosses the boundaries of the handle {{{cities}}} and its {teeth} teeth at least {minimum} times, but the fractional tour's crossings sum to {crossings}.</source>
            <translation>梳子不等式：回路至少 {minimum} 次穿过梳柄 {{{cities}}} 及其 {teeth} 个梳齿的边界，但分数解的穿越次数之和只有 {crossings}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/explanation.py"/>
            <source>Cuts no longer raise the bound, and the boundary of {{{cities}}} is crossed {crossings} times.</source>
            <translation>割平面不再提高下界，而 {{{cities}}} 的边界被穿过 {crossings} 次。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/explanation.py"/>
            <source>Cuts no longer raise the bound, and the edge from {origin} to {target} has the value {value}.</source>
            <translation>割平面不再提高下界，而从 {origin} 到 {target} 的边取值为 {value}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/explanation.py"/>
            <source>Find a short tour by Lin-Kernighan.</source>
            <translation>用 Lin-Kernighan 算法求一条较短的回路。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/explanation.py"/>
            <source>Fractional tour</source>
            <translation>分数解</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/explanation.py"/>
            <source>It is the new best tour.</source>
            <translation>它是新的最优回路。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/explanation.py"/>
            <source>Subtour elimination: a tour crosses the boundary of {{{cities}}} at least twice, but the fractional tour's crossings sum to {crossings}.</source>
            <translation>子回路消除：回路至少两次穿过 {{{cities}}} 的边界，但分数解的穿越次数之和只有 {crossings}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/explanation.py"/>
            <source>The bound excludes a shorter tour at this node.</source>
            <translation>由下界可知，此节点中不可能有更短的回路。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/explanation.py"/>
            <source>The linear program of this node is infeasible with the remaining edges.</source>
            <translation>只用剩余的边时，此节点的线性规划不可行。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/explanation.py"/>
            <source>The node is pruned.</source>
            <translation>此节点已剪去。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/explanation.py"/>
            <source>The rest of the run proves that none is shorter, or finds one that is.</source>
            <translation>余下的运行将证明没有更短的回路，或者找到一条更短的。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/explanation.py"/>
            <source>The solution of the linear program is integral and forms a tour.</source>
            <translation>线性规划的解是整数解，并且构成一条回路。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/explanation.py"/>
            <source>Violated constraints added to the linear program as cuts: {count}.</source>
            <translation>作为割平面加入线性规划的被违反约束：{count} 个。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/explanation.py"/>
            <source>into {city}</source>
            <translation>进入 {city}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/explanation.py"/>
            <source>out of {city}</source>
            <translation>离开 {city}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/held_karp.py"/>
            <source>Find the shortest path from {origin} through {{{cities}}} to each other city.</source>
            <translation>求从 {origin} 出发、经过 {{{cities}}} 到其他各城市的最短路径。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/held_karp.py"/>
            <source>Larger subsets extend these paths, so no other order is evaluated again.</source>
            <translation>更大的子集在这些路径上扩展，因此其他顺序不必再计算。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/held_karp.py"/>
            <source>No tour exists: every permutation uses a missing edge.</source>
            <translation>不存在回路：任何排列都要用到缺失的边。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/held_karp.py"/>
            <source>No tour is shorter: every set of cities was worked through.</source>
            <translation>没有更短的回路：所有城市子集都已算过。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/held_karp.py"/>
            <source>Subset</source>
            <translation>子集</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/held_karp.py"/>
            <source>To {city}</source>
            <translation>到 {city}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/exact/held_karp.py"/>
            <source>{done} of {count}</source>
            <translation>{done} / {count}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/model.py"/>
            <source>No tour was found that avoids the missing edges.</source>
            <translation>没有找到避开缺失边的回路。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/model.py"/>
            <source>No tour was found.</source>
            <translation>没有找到回路。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/moves.py"/>
            <source>{count}-opt: replace {removed} by {added}.</source>
            <translation>{count}-opt：用 {added} 替换 {removed}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/search/problem_data.py"/>
            <source>(end)</source>
            <translation>（终点）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>1 city</source>
            <translation>1 个城市</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>2</source>
            <translation>2</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>3</source>
            <translation>3</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>4</source>
            <translation>4</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Accepted</source>
            <translation>已接受</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Aspired</source>
            <translation>特赦</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Best move was tabu</source>
            <translation>最好的移动被禁忌</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Branches</source>
            <translation>分支数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Cities in a pattern</source>
            <translation>按分布生成城市</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Coldest replica</source>
            <translation>最低温副本</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Drawn</source>
            <translation>抽到的解</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Exchanges</source>
            <translation>交换次数</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Fittest</source>
            <translation>当代最优</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Iteration's best</source>
            <translation>本次迭代最优</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Largest cities of a country</source>
            <translation>某国家或地区的最大城市</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Proved bound</source>
            <translation>已证明的下界</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Replica 1</source>
            <translation>副本 1</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Textbook</source>
            <translation>教科书</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>There are no cities yet. Add some, or open a file.</source>
            <translation>还没有城市。请添加城市或打开文件。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Tour</source>
            <translation>旅行商</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Tour sheet (CSV)</source>
            <translation>行程单（CSV）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Tour sheet (Excel)</source>
            <translation>行程单（Excel）</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Worsened</source>
            <translation>变差</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>Worst</source>
            <translation>最差</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>an open path through {cities} {kind}</source>
            <translation>经过 {cities}的开放路径，{kind}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>default</source>
            <translation>默认</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>in space</source>
            <translation>位于三维空间中</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>on the globe</source>
            <translation>位于球面上</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>on the plane</source>
            <translation>位于平面上</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>textbook</source>
            <translation>教科书</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>with asymmetric distances</source>
            <translation>距离不对称</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>with given distances</source>
            <translation>距离已给定</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>with {metric} distances</source>
            <translation>采用 {metric} 距离</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>{cities} {kind}</source>
            <translation>{cities}，{kind}</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/spec.py"/>
            <source>{count} cities</source>
            <translation>{count} 个城市</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/verifier.py"/>
            <source>The fixed edge from {origin} to {target} is not used.</source>
            <translation>没有使用从 {origin} 到 {target} 的固定边。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/verifier.py"/>
            <source>The path must end at {expected}, not {actual}.</source>
            <translation>路径必须止于 {expected}，而不是 {actual}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/verifier.py"/>
            <source>The path must start at {expected}, not {actual}.</source>
            <translation>路径必须始于 {expected}，而不是 {actual}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/verifier.py"/>
            <source>The tour omits {count} of the {total} cities, starting with {city}.</source>
            <translation>回路遗漏了 {total} 个城市中的 {count} 个，首先是 {city}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/verifier.py"/>
            <source>The tour visits {city} more than once.</source>
            <translation>回路不止一次访问 {city}。</translation>
        </message>
        <message>
            <location filename="../../solvers/problems/tsp/verifier.py"/>
            <source>The tour's index {index} is outside 0 to {maximum}.</source>
            <translation>回路中的下标 {index} 超出了 0 到 {maximum} 的范围。</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/certificate.py"/>
            <source>No solution can be better.</source>
            <translation>不可能有更好的解。</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/certificate.py"/>
            <source>The lower bound is {bound}.</source>
            <translation>下界为 {bound}。</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/certificate.py"/>
            <source>at most {percent}% above optimal</source>
            <translation>至多比最优高 {percent}%</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/certificate.py"/>
            <source>the optimum is at least {bound}</source>
            <translation>最优值不小于 {bound}</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/references.py"/>
            <source>A known optimum or best cost, from which gaps are measured. By default, the published one or that of a solution file beside the instance.</source>
            <translation>用于计算差距的已知最优值或最好值。默认取已发表的值，或实例旁解文件的值。</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/references.py"/>
            <source>It declares a cost of {declared}, but its cost is {cost}.</source>
            <translation>它声明的目标函数值为 {declared}，但实际为 {cost}。</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/references.py"/>
            <source>the best known</source>
            <translation>已知最好值</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/references.py"/>
            <source>the best known in {library} for {count} vehicles</source>
            <translation>{library} 中 {count} 辆车时的已知最好值</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/references.py"/>
            <source>the bound</source>
            <translation>界</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/references.py"/>
            <source>the given best known</source>
            <translation>给定的已知最好值</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/references.py"/>
            <source>the optimum</source>
            <translation>最优值</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/references.py"/>
            <source>the solution in {file}</source>
            <translation>{file} 中的解</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/references.py"/>
            <source>{file} is not used for gaps. {cause}</source>
            <translation>{file} 未用于计算差距。{cause}</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/references.py"/>
            <source>{kind} in {library}</source>
            <translation>{library} 中的{kind}</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/result_builder.py"/>
            <source>The run was stopped.</source>
            <translation>运行已被停止。</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/result_builder.py"/>
            <source>The search was still being set up.</source>
            <translation>搜索仍在准备阶段。</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/result_builder.py"/>
            <source>The step limit was reached.</source>
            <translation>已达到步数上限。</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/result_builder.py"/>
            <source>The target was reached.</source>
            <translation>已达到目标值。</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/result_builder.py"/>
            <source>The time limit was reached.</source>
            <translation>已达到时间上限。</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/result_builder.py"/>
            <source>This is only a fallback solution: allow more time.</source>
            <translation>这只是一个后备解，请增加时间。</translation>
        </message>
        <message>
            <location filename="../../solvers/runs/scheduler.py"/>
            <source>Computing a lower bound</source>
            <translation>正在计算下界</translation>
        </message>
        <message>
            <location filename="../../solvers/storage/export.py"/>
            <source>{file} is not written, since there is no solution.</source>
            <translation>没有解，因此未写入 {file}。</translation>
        </message>
        <message>
            <location filename="../../solvers/storage/export.py"/>
            <source>{file}: the formats for this instance are {suffixes}.</source>
            <translation>{file}：此实例可用的格式为 {suffixes}。</translation>
        </message>
        <message>
            <location filename="../../solvers/storage/presets.py"/>
            <source>'{name}' cannot name a preset. Use up to {limit} letters, digits, spaces and hyphens.</source>
            <translation>“{name}”不能用作预设名称。请使用至多 {limit} 个字母、汉字、数字、空格或连字符。</translation>
        </message>
        <message>
            <location filename="../../solvers/storage/presets.py"/>
            <source>'{name}' is a built-in preset. Choose another name.</source>
            <translation>“{name}”是内置预设，请另选名称。</translation>
        </message>
        <message>
            <location filename="../../solvers/storage/presets.py"/>
            <source>The preset '{name}' belongs to {owners}, not to {algorithm}.</source>
            <translation>预设“{name}”属于 {owners}，而不属于 {algorithm}。</translation>
        </message>
        <message>
            <location filename="../../solvers/storage/presets.py"/>
            <source>The preset is damaged: {cause}.</source>
            <translation>预设已损坏：{cause}。</translation>
        </message>
        <message>
            <location filename="../../solvers/storage/presets.py"/>
            <source>{file} cannot be deleted: {cause}.</source>
            <translation>无法删除 {file}：{cause}。</translation>
        </message>
        <message>
            <location filename="../../solvers/storage/run.py"/>
            <source>A solution that was read from a file.</source>
            <translation>从文件读入的解。</translation>
        </message>
        <message>
            <location filename="../../solvers/storage/run.py"/>
            <source>Opened solution</source>
            <translation>打开的解</translation>
        </message>
        <message>
            <location filename="../../solvers/storage/run_record.py"/>
            <source>its history is truncated</source>
            <translation>其历史记录不完整</translation>
        </message>
        <message>
            <location filename="../../solvers/storage/run_record.py"/>
            <source>its solution has no cost</source>
            <translation>其解没有目标函数值</translation>
        </message>
        <message>
            <location filename="../../solvers/storage/source_guard.py"/>
            <source>{file} holds the problem, and would be lost. Write to another file.</source>
            <translation>{file} 保存着问题本身，写入会使其丢失。请写入其他文件。</translation>
        </message>
        <message>
            <location filename="../../solvers/storage/workspace.py"/>
            <source>A run or an experiment is too large for a workspace.</source>
            <translation>某次运行或某个实验太大，无法存入工作区。</translation>
        </message>
        <message>
            <location filename="../../solvers/storage/workspace.py"/>
            <source>a run belongs to another kind of problem</source>
            <translation>某次运行属于另一种问题</translation>
        </message>
        <message>
            <location filename="../../solvers/storage/workspace.py"/>
            <source>a run's history has no steps</source>
            <translation>某次运行的历史中没有步数</translation>
        </message>
        <message>
            <location filename="../../solvers/storage/workspace.py"/>
            <source>it lists an archive member twice</source>
            <translation>其中某个压缩包成员列出了两次</translation>
        </message>
        <message>
            <location filename="../../solvers/text.py"/>
            <source>{first} {second}</source>
            <translation>{first}{second}</translation>
        </message>
    </context>
    <context>
        <name>titles</name>
        <message>
            <location filename="../../resources/examples/custom/curve-fitting.py"/>
            <source>Curve fitting</source>
            <translation>曲线拟合</translation>
        </message>
        <message>
            <location filename="../../resources/examples/custom/exam-timetable.py"/>
            <source>Exam timetable</source>
            <translation>考试时间表</translation>
        </message>
        <message>
            <location filename="../../resources/examples/custom/graph-colouring.py"/>
            <source>Graph colouring</source>
            <translation>图着色</translation>
        </message>
        <message>
            <location filename="../../resources/examples/custom/job-shop.py"/>
            <source>Job shop</source>
            <translation>作业车间调度</translation>
        </message>
        <message>
            <location filename="../../resources/examples/custom/knapsack.py"/>
            <source>Knapsack</source>
            <translation>背包问题</translation>
        </message>
        <message>
            <location filename="../../resources/examples/custom/quadratic-assignment.py"/>
            <source>Quadratic assignment</source>
            <translation>二次分配</translation>
        </message>
        <message>
            <location filename="../../resources/examples/custom/sudoku.py"/>
            <source>Sudoku</source>
            <translation>数独</translation>
        </message>
        <message>
            <location filename="../../resources/examples/function/ackley.json"/>
            <source>Ackley</source>
            <translation>Ackley 函数</translation>
        </message>
        <message>
            <location filename="../../resources/examples/function/disc-and-parabola.json"/>
            <source>A disc and a parabola</source>
            <translation>圆盘与抛物线</translation>
        </message>
        <message>
            <location filename="../../resources/examples/function/eggholder.json"/>
            <source>Eggholder</source>
            <translation>Eggholder 函数</translation>
        </message>
        <message>
            <location filename="../../resources/examples/function/g06.json"/>
            <source>G06, a thin crescent</source>
            <translation>G06：狭窄的月牙形可行域</translation>
        </message>
        <message>
            <location filename="../../resources/examples/function/griewank.json"/>
            <source>Griewank</source>
            <translation>Griewank 函数</translation>
        </message>
        <message>
            <location filename="../../resources/examples/function/himmelblau.json"/>
            <source>Himmelblau</source>
            <translation>Himmelblau 函数</translation>
        </message>
        <message>
            <location filename="../../resources/examples/function/integer-programme.json"/>
            <source>An integer programme</source>
            <translation>整数规划</translation>
        </message>
        <message>
            <location filename="../../resources/examples/function/rastrigin.json"/>
            <source>Rastrigin</source>
            <translation>Rastrigin 函数</translation>
        </message>
        <message>
            <location filename="../../resources/examples/function/rising-wave.json"/>
            <source>Rising wave</source>
            <translation>渐高的波浪</translation>
        </message>
        <message>
            <location filename="../../resources/examples/function/rosenbrock.json"/>
            <source>Rosenbrock</source>
            <translation>Rosenbrock 函数</translation>
        </message>
        <message>
            <location filename="../../resources/examples/function/rotated-valley.json"/>
            <source>Rotated valley</source>
            <translation>旋转的山谷</translation>
        </message>
        <message>
            <location filename="../../resources/examples/function/schwefel.json"/>
            <source>Schwefel</source>
            <translation>Schwefel 函数</translation>
        </message>
        <message>
            <location filename="../../resources/examples/function/six-hump-camel.json"/>
            <source>Six-hump camel</source>
            <translation>六峰驼背函数</translation>
        </message>
        <message>
            <location filename="../../resources/examples/puzzle/eight-puzzle.json"/>
            <source>8-puzzle</source>
            <translation>八数码</translation>
        </message>
        <message>
            <location filename="../../resources/examples/puzzle/fifteen-puzzle.json"/>
            <source>15-puzzle</source>
            <translation>十五数码</translation>
        </message>
        <message>
            <location filename="../../resources/examples/puzzle/four-moves.json"/>
            <source>Four moves</source>
            <translation>四步可解</translation>
        </message>
        <message>
            <location filename="../../resources/examples/puzzle/fourteen-fifteen.json"/>
            <source>14 and 15 swapped</source>
            <translation>14 与 15 对换</translation>
        </message>
        <message>
            <location filename="../../resources/examples/puzzle/hardest-eight.json"/>
            <source>Hardest 8-puzzle</source>
            <translation>最难的八数码</translation>
        </message>
        <message>
            <location filename="../../resources/examples/puzzle/ten-by-ten.json"/>
            <source>Ten by ten</source>
            <translation>十乘十</translation>
        </message>
        <message>
            <location filename="../../resources/examples/puzzle/twenty-four-puzzle.json"/>
            <source>24-puzzle</source>
            <translation>二十四数码</translation>
        </message>
        <message>
            <location filename="../../resources/examples/queens/eight-queens.json"/>
            <source>Eight queens</source>
            <translation>八皇后</translation>
        </message>
        <message>
            <location filename="../../resources/examples/queens/million-queens.json"/>
            <source>A million queens</source>
            <translation>一百万皇后</translation>
        </message>
        <message>
            <location filename="../../resources/examples/queens/thousand-queens.json"/>
            <source>A thousand queens</source>
            <translation>一千皇后</translation>
        </message>
        <message>
            <location filename="../../resources/examples/routing/dutch-cities.json"/>
            <source>Dutch cities, two vehicles</source>
            <translation>荷兰城市，两辆车</translation>
        </message>
        <message>
            <location filename="../../resources/examples/routing/market-day.json"/>
            <source>Market day</source>
            <translation>赶集日</translation>
        </message>
        <message>
            <location filename="../../resources/examples/routing/one-van-fewer.json"/>
            <source>Splitting saves a vehicle</source>
            <translation>拆分省下一辆车</translation>
        </message>
        <message>
            <location filename="../../resources/examples/scheduling/arriving-jobs.json"/>
            <source>Arriving jobs</source>
            <translation>陆续到达的作业</translation>
        </message>
        <message>
            <location filename="../../resources/examples/scheduling/four-jobs.json"/>
            <source>Four jobs</source>
            <translation>四个作业</translation>
        </message>
        <message>
            <location filename="../../resources/examples/scheduling/print-shop.json"/>
            <source>Print shop</source>
            <translation>印刷厂</translation>
        </message>
        <message>
            <location filename="../../resources/examples/tsp/butterfly.json"/>
            <source>Butterfly</source>
            <translation>蝴蝶</translation>
        </message>
        <message>
            <location filename="../../resources/examples/tsp/five-cities.json"/>
            <source>Five cities</source>
            <translation>五城市</translation>
        </message>
        <message>
            <location filename="../../resources/examples/tsp/ten-cities.json"/>
            <source>Ten cities</source>
            <translation>十城市</translation>
        </message>
        <message>
            <location filename="../../resources/examples/tsp/twenty-cities.json"/>
            <source>Twenty cities</source>
            <translation>二十城市</translation>
        </message>
        <message>
            <location filename="../../resources/experiments/cooling.json"/>
            <source>The cooling schedules</source>
            <translation>各种降温方式</translation>
        </message>
        <message>
            <location filename="../../resources/experiments/evaporation.json"/>
            <source>Three evaporation rates</source>
            <translation>三种挥发率</translation>
        </message>
        <message>
            <location filename="../../resources/experiments/heuristics.json"/>
            <source>The puzzle heuristics</source>
            <translation>数码难题的启发函数</translation>
        </message>
        <message>
            <location filename="../../resources/experiments/textbook.json"/>
            <source>Textbook against default</source>
            <translation>教科书设置与默认设置</translation>
        </message>
        <message>
            <location filename="../../resources/templates/binary.py"/>
            <source>Binary variables</source>
            <translation>0-1 变量</translation>
        </message>
        <message>
            <location filename="../../resources/templates/integer.py"/>
            <source>Integer variables</source>
            <translation>整数变量</translation>
        </message>
        <message>
            <location filename="../../resources/templates/permutation.py"/>
            <source>A permutation</source>
            <translation>排列</translation>
        </message>
        <message>
            <location filename="../../resources/templates/real.py"/>
            <source>Real variables</source>
            <translation>实数变量</translation>
        </message>
    </context>
</TS>
