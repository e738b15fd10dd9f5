<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Concrete Desktop</name>
    <message>
        <source>
⚠ Not for this table: {lack}.</source>
        <translation>
⚠ 不适用于此数据表：{lack}。</translation>
    </message>
    <message>
        <source>  Every entry is saved as you make it.</source>
        <translation>  每项输入都会即时保存。</translation>
    </message>
    <message>
        <source>  NOT SAVED. {problem}</source>
        <translation>  未保存！{problem}</translation>
    </message>
    <message>
        <source> (not checked against the printed standard)</source>
        <translation>（未与标准正式文本核对）</translation>
    </message>
    <message>
        <source> (t0 is 0 if the instrument removes it)</source>
        <translation>（仪器已扣除初读数时 t0 填 0）</translation>
    </message>
    <message>
        <source> (unknown in {n} of {rows} rows)</source>
        <translation>（{rows} 行中有 {n} 行未知）</translation>
    </message>
    <message>
        <source> ({scale} values)</source>
        <translation>（{scale} 值）</translation>
    </message>
    <message>
        <source> (× {factor:g} from 60 MPa up)</source>
        <translation>（60 MPa 及以上 × {factor:g}）</translation>
    </message>
    <message>
        <source> A blend needs that property of both the natural and the recycled aggregate.</source>
        <translation>混合骨料的指标需要天然骨料和再生骨料两者的该项指标。</translation>
    </message>
    <message>
        <source> Each transducer is at least {least_leg} mm from the edge, and one distance is at most {ratio} times the other.</source>
        <translation>换能器距构件边缘不小于 {least_leg} mm，且两个距离之比不大于 {ratio}。</translation>
    </message>
    <message>
        <source> Each transducer is at least {least_leg} mm from the edge.</source>
        <translation>换能器距构件边缘不小于 {least_leg} mm。</translation>
    </message>
    <message>
        <source> It gives no verdict. To go back, choose another under Curve.</source>
        <translation>它不能用于判定。如需改回，请在“测强曲线”中另选。</translation>
    </message>
    <message>
        <source> It is also kept under Models.</source>
        <translation>它也已保存到“模型”页。</translation>
    </message>
    <message>
        <source> and from {ages[0]} to {ages[1]} days</source>
        <translation>、龄期 {ages[0]}～{ages[1]} 天</translation>
    </message>
    <message>
        <source> at {age:g} days</source>
        <translation> {age:g} 天的</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source> with a chance of {c:g} %</source>
        <translation>以 {c:g} % 的概率</translation>
    </message>
    <message>
        <source>% of binder</source>
        <translation>占胶材 %</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Adapt to my lab…</source>
        <translation>按本试验室校正(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Add a core…</source>
        <translation>添加芯样(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Add a row</source>
        <translation>添加一行(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Advanced</source>
        <translation>高级(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Age:</source>
        <translation>龄期(&amp;A)：</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>返回(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Back up the library…</source>
        <translation>备份资料库(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Batch:</source>
        <translation>检测批(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;Blank tables</source>
        <translation>空白表格(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Cancel</source>
        <translation>取消(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Clear</source>
        <translation>清空(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>配色(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Curve:</source>
        <translation>测强曲线(&amp;C)：</translation>
    </message>
    <message>
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Design</source>
        <translation>设计(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>编辑(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Examples</source>
        <translation>示例(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Grade:</source>
        <translation>等级(&amp;G)：</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Help for this tab</source>
        <translation>本页帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Inspection guide</source>
        <translation>现场检测指南(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Kept tables</source>
        <translation>已存数据表(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Lab guide</source>
        <translation>试验室指南(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Member:</source>
        <translation>构件(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Model:</source>
        <translation>模型(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;New survey</source>
        <translation>新建项目(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next: train</source>
        <translation>下一步：训练(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;None</source>
        <translation>全不选(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Note:</source>
        <translation>备注(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;Open a table…</source>
        <translation>打开数据表(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Open readings…</source>
        <translation>打开检测数据(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;PDF report…</source>
        <translation>PDF 报告(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Paste cells</source>
        <translation>粘贴单元格(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Predict</source>
        <translation>预测(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Predict with this model</source>
        <translation>用此模型预测(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Read the file</source>
        <translation>读取文件(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>移除(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>重命名(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Restore the library…</source>
        <translation>恢复资料库(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save results…</source>
        <translation>保存结果(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Save the clean table…</source>
        <translation>保存整理后的表(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Sheet (PDF)…</source>
        <translation>说明书 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Strengths</source>
        <translation>强度单位(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Survey:</source>
        <translation>项目(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <translation>训练(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Use the selected curve</source>
        <translation>采用所选曲线(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Word</source>
        <translation>Word 报告(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation>测区(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Zone:</source>
        <translation>测区(&amp;Z)：</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>, with the standard&apos;s least deviation{unchecked}</source>
        <translation>，采用标准规定的最小标准差{unchecked}</translation>
    </message>
    <message>
        <source>, with the standard&apos;s usual deviation{unchecked}</source>
        <translation>，采用标准的常用标准差{unchecked}</translation>
    </message>
    <message>
        <source>0 leaves each search its own number of iterations.</source>
        <translation>填 0 则各搜索使用各自的迭代次数。</translation>
    </message>
    <message>
        <source>1 if your tests were on that specimen too</source>
        <translation>若您的试验也用这种试件，则为 1</translation>
    </message>
    <message>
        <source>1:1 cores ×</source>
        <translation>高径比 1:1 芯样 ×</translation>
    </message>
    <message>
        <source>2:1 core</source>
        <translation>高径比 2:1 芯样</translation>
    </message>
    <message>
        <source>2:1 cores ×</source>
        <translation>高径比 2:1 芯样 ×</translation>
    </message>
    <message>
        <source>5 % bound (MPa)</source>
        <translation>5 % 下限 (MPa)</translation>
    </message>
    <message>
        <source>90 % interval (MPa)</source>
        <translation>90 % 区间 (MPa)</translation>
    </message>
    <message>
        <source>90 % interval (psi)</source>
        <translation>90 % 区间 (psi)</translation>
    </message>
    <message>
        <source>95 % bound (MPa)</source>
        <translation>95 % 上限 (MPa)</translation>
    </message>
    <message>
        <source>; {high} reach 60 MPa, where your lab must confirm the factor</source>
        <translation>；其中 {high} 个达到 60 MPa，其系数须由贵试验室确认</translation>
    </message>
    <message>
        <source>A 13-26-1 network, linear regression and two formulas at 28 days; 90 % for training.</source>
        <translation>28 天强度：13-26-1 网络、线性回归和两个公式；90 % 用于训练。</translation>
    </message>
    <message>
        <source>A 7-15-1 network started at random and by GA, at 28 days; 83 % for training.</source>
        <translation>28 天强度：7-15-1 网络，分别以随机和 GA 初始化；83 % 用于训练。</translation>
    </message>
    <message>
        <source>A beetle antennae search</source>
        <translation>天牛须搜索</translation>
    </message>
    <message>
        <source>A beetle antennae search finds a network&apos;s starting weights, and Levenberg-Marquardt refines them.</source>
        <translation>先用天牛须搜索寻找网络的初始权值，再用 Levenberg-Marquardt 法精调。</translation>
    </message>
    <message>
        <source>A blank ingredient means none</source>
        <translation>材料用量空白视为未使用</translation>
    </message>
    <message>
        <source>A close fit proves nothing: a curve can pass through few cores and miss the rest. So each core is also left out and predicted from the others, and that error decides.</source>
        <translation>拟合得好并不说明问题：曲线可以穿过少数芯样，却偏离其余混凝土。因此还要逐个留出芯样、用其余芯样预测，并以该误差为准。</translation>
    </message>
    <message>
        <source>A correction for direction is the hammer maker&apos;s, as the tester gave it.</source>
        <translation>角度修正值为回弹仪厂家给出的值，由检测人员填写。</translation>
    </message>
    <message>
        <source>A genetic algorithm</source>
        <translation>遗传算法</translation>
    </message>
    <message>
        <source>A genetic algorithm finds a network&apos;s starting weights, and Levenberg-Marquardt refines them.</source>
        <translation>先用遗传算法寻找网络的初始权值，再用 Levenberg-Marquardt 法精调。</translation>
    </message>
    <message>
        <source>A grade, by ACI 301</source>
        <translation>强度等级（ACI 301）</translation>
    </message>
    <message>
        <source>A grade, by JGJ 55</source>
        <translation>强度等级（JGJ 55）</translation>
    </message>
    <message>
        <source>A ledger of sets</source>
        <translation>试块台账</translation>
    </message>
    <message>
        <source>A mean strength</source>
        <translation>平均强度</translation>
    </message>
    <message>
        <source>A member needs 10 zones, or 5 if it is [[marked ]]small (at most 4.5 m by 0.3 m).</source>
        <translation>每个构件需要 10 个测区；[[标为]]小构件（不大于 4.5 m × 0.3 m）[[时]]需要 5 个。</translation>
    </message>
    <message>
        <source>A multi-verse optimiser</source>
        <translation>多元宇宙优化算法</translation>
    </message>
    <message>
        <source>A multi-verse optimiser finds a network&apos;s starting weights, and Levenberg-Marquardt refines them.</source>
        <translation>先用多元宇宙优化算法寻找网络的初始权值，再用 Levenberg-Marquardt 法精调。</translation>
    </message>
    <message>
        <source>A neural network trained by Levenberg-Marquardt from random weights.</source>
        <translation>从随机权值出发、用 Levenberg-Marquardt 法训练的神经网络。</translation>
    </message>
    <message>
        <source>A particle swarm</source>
        <translation>粒子群算法</translation>
    </message>
    <message>
        <source>A particle swarm finds a network&apos;s starting weights, and Levenberg-Marquardt refines them.</source>
        <translation>先用粒子群算法寻找网络的初始权值，再用 Levenberg-Marquardt 法精调。</translation>
    </message>
    <message>
        <source>A project&apos;s curve</source>
        <translation>专用测强曲线</translation>
    </message>
    <message>
        <source>A project&apos;s curve of rebound and velocity is allowed a mean relative error of {project_mean} % and a relative standard error of {project_standard} %, and a regional curve {regional_mean} % and {regional_standard} %.</source>
        <translation>超声回弹综合法专用测强曲线的平均相对误差不大于 {project_mean} %、相对标准差不大于 {project_standard} %，地区测强曲线分别不大于 {regional_mean} % 和 {regional_standard} %。</translation>
    </message>
    <message>
        <source>A project&apos;s curve of rebound and velocity is allowed a relative standard error, √(Σ(measured/predicted − 1)²/n), of {project_standard} %, and a regional curve {regional_standard} %.</source>
        <translation>超声回弹综合法专用测强曲线的相对标准差 √(Σ(实测值/换算值 − 1)²/n) 不大于 {project_standard} %，地区测强曲线不大于 {regional_standard} %。</translation>
    </message>
    <message>
        <source>A random forest, SVR and a network, each tuned by grid search; 70 % for training.</source>
        <translation>随机森林、SVR 和神经网络，均经网格搜索调参；70 % 用于训练。</translation>
    </message>
    <message>
        <source>A range must begin under its end</source>
        <translation>范围的下限须小于上限</translation>
    </message>
    <message>
        <source>A regional curve</source>
        <translation>地区测强曲线</translation>
    </message>
    <message>
        <source>A small member needs 5 zones.</source>
        <translation>小构件需要 5 个测区。</translation>
    </message>
    <message>
        <source>A small network, levelled wherever it fell as a reading rose</source>
        <translation>小型神经网络，读数增大而强度下降之处已拉平</translation>
    </message>
    <message>
        <source>A surface velocity is multiplied by {top} on a top face and by {bottom} on a bottom face.</source>
        <translation>平测声速在浇筑表面乘以 {top}，在底面乘以 {bottom}。</translation>
    </message>
    <message>
        <source>A weighted sum of the inputs, by least squares.</source>
        <translation>各输入的加权和，用最小二乘法求得。</translation>
    </message>
    <message>
        <source>A whole file</source>
        <translation>批量预测</translation>
    </message>
    <message>
        <source>A zone&apos;s velocity is the slope of spacing against time, times the ratio of direct to surface velocity on a member measured both ways, with a further factor of {factor}.</source>
        <translation>测区声速取测距对声时的回归斜率，乘以同一构件对测与平测声速之比，再乘以系数 {factor}。</translation>
    </message>
    <message>
        <source>A&amp;ll</source>
        <translation>全选(&amp;L)</translation>
    </message>
    <message>
        <source>ACI 301, without a deviation from 15 tests or more: {times}{grade:.4g} + {plus}</source>
        <translation>ACI 301，无 15 组以上试验的标准差：{times}{grade:.4g} + {plus}</translation>
    </message>
    <message>
        <source>ACI 301: the larger of {f:.4g} + 1.34 × {s:.2f} and 0.90 × {f:.4g} + 2.33 × {s:.2f}</source>
        <translation>ACI 301：{f:.4g} + 1.34 × {s:.2f} 与 0.90 × {f:.4g} + 2.33 × {s:.2f} 的较大值</translation>
    </message>
    <message>
        <source>ACI 301: the larger of {f:.4g} + 1.34 × {s:.2f} and {f:.4g} + 2.33 × {s:.2f} − 3.5</source>
        <translation>ACI 301：{f:.4g} + 1.34 × {s:.2f} 与 {f:.4g} + 2.33 × {s:.2f} − 3.5 的较大值</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>可采用</translation>
    </message>
    <message>
        <source>Adapted to this lab</source>
        <translation>本试验室校正</translation>
    </message>
    <message>
        <source>Add readings</source>
        <translation>添加检测数据</translation>
    </message>
    <message>
        <source>Add readings from a file…</source>
        <translation>从文件添加检测数据…</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>添加时间</translation>
    </message>
    <message>
        <source>After LM (training RMSE)</source>
        <translation>LM 后 (训练 RMSE)</translation>
    </message>
    <message>
        <source>After search (training RMSE)</source>
        <translation>搜索后 (训练 RMSE)</translation>
    </message>
    <message>
        <source>Against the printed standard</source>
        <translation>与标准正式文本核对</translation>
    </message>
    <message>
        <source>Against your copy</source>
        <translation>与您的文本核对</translation>
    </message>
    <message>
        <source>Age</source>
        <translation>龄期</translation>
    </message>
    <message>
        <source>Age (days)</source>
        <translation>龄期 (天)</translation>
    </message>
    <message>
        <source>Age at test (days)</source>
        <translation>试验龄期 (天)</translation>
    </message>
    <message>
        <source>Age scale</source>
        <translation>龄期尺度</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>含气量</translation>
    </message>
    <message>
        <source>All binder</source>
        <translation>胶凝材料总量</translation>
    </message>
    <message>
        <source>All coarse aggregate</source>
        <translation>粗骨料总量</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>All inputs</source>
        <translation>全部输入</translation>
    </message>
    <message>
        <source>All members</source>
        <translation>全部构件</translation>
    </message>
    <message>
        <source>All members but {names}</source>
        <translation>除 {names} 以外的全部构件</translation>
    </message>
    <message>
        <source>Allowed</source>
        <translation>允许值</translation>
    </message>
    <message>
        <source>Also test on</source>
        <translation>附加检验</translation>
    </message>
    <message>
        <source>An 8-7-1 network started at random and by SCE, MVO and BAS, and SVR; 80 % for training.</source>
        <translation>8-7-1 网络，分别以随机、SCE、MVO、BAS 初始化，另有 SVR；80 % 用于训练。</translation>
    </message>
    <message>
        <source>An empirical formula in water/cement and the recycled share, refitted to your tests.</source>
        <translation>以水灰比和再生骨料取代率表示的经验公式，按您的试验重新拟合。</translation>
    </message>
    <message>
        <source>Antenna distance</source>
        <translation>两须间距</translation>
    </message>
    <message>
        <source>Anvil check after</source>
        <translation>检测后钢砧率定值</translation>
    </message>
    <message>
        <source>Anvil check before</source>
        <translation>检测前钢砧率定值</translation>
    </message>
    <message>
        <source>Appen&amp;d</source>
        <translation>追加(&amp;D)</translation>
    </message>
    <message>
        <source>Append rows</source>
        <translation>追加数据行</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>批准人</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>As used</source>
        <translation>采用的内容</translation>
    </message>
    <message>
        <source>At most 4.5 m by 0.3 m, so that 5 zones are enough.</source>
        <translation>不大于 4.5 m × 0.3 m，5 个测区即可。</translation>
    </message>
    <message>
        <source>At most {most} zones can be pasted into a member</source>
        <translation>一个构件最多可粘贴 {most} 个测区</translation>
    </message>
    <message>
        <source>At these densities and this air, the tested mixes fill {volume:.2f} m³, so no mix of one cubic metre is like them. Check the densities and the air.</source>
        <translation>按这些密度和含气量，已试验配合比的体积为 {volume:.2f} m³，因此没有与之相近的 1 m³ 配合比。请核对密度和含气量。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>BAS-MLP network</source>
        <translation>BAS-MLP 神经网络</translation>
    </message>
    <message>
        <source>BP network</source>
        <translation>BP 神经网络</translation>
    </message>
    <message>
        <source>Back up the library</source>
        <translation>备份资料库</translation>
    </message>
    <message>
        <source>Batch</source>
        <translation>检测批</translation>
    </message>
    <message>
        <source>Batch &amp;sheet…</source>
        <translation>配料单(&amp;S)…</translation>
    </message>
    <message>
        <source>Before adapting</source>
        <translation>校正前</translation>
    </message>
    <message>
        <source>Below or off the [[model&apos;s//curve&apos;s]] range[[, so take a core there]]: {all}.</source>
        <translation>以下测区低于或超出[[模型//测强曲线]]范围[[，请在该处钻芯]]：{all}。</translation>
    </message>
    <message>
        <source>Below the curve&apos;s range</source>
        <translation>低于测强曲线范围</translation>
    </message>
    <message>
        <source>Best fixes the curve for all the zones</source>
        <translation>最有助于为全部测区确定曲线</translation>
    </message>
    <message>
        <source>Blank is no limit, and a most of 0 leaves an ingredient out. The first values suit mild exposure: set those of your specification.</source>
        <translation>留空表示不限；上限填 0 表示不用该材料。初始值适用于一般环境，请按您的技术要求填写。</translation>
    </message>
    <message>
        <source>Blend&apos;s absorption</source>
        <translation>混合骨料吸水率</translation>
    </message>
    <message>
        <source>Blend&apos;s crushing index</source>
        <translation>混合骨料压碎指标</translation>
    </message>
    <message>
        <source>Blend&apos;s density</source>
        <translation>混合骨料密度</translation>
    </message>
    <message>
        <source>Boosting</source>
        <translation>梯度提升</translation>
    </message>
    <message>
        <source>Bottom face</source>
        <translation>浇筑底面</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>By the curve (MPa)</source>
        <translation>曲线换算值 (MPa)</translation>
    </message>
    <message>
        <source>By the [[model//curve]]: f = {f}</source>
        <translation>按[[模型//曲线]]：f = {f}</translation>
    </message>
    <message>
        <source>CO₂ (kg/m³)</source>
        <translation>CO₂ (kg/m³)</translation>
    </message>
    <message>
        <source>CO₂ (kg/t)</source>
        <translation>CO₂ (kg/t)</translation>
    </message>
    <message>
        <source>CSV file</source>
        <translation>CSV 文件</translation>
    </message>
    <message>
        <source>Calculated following</source>
        <translation>检测依据</translation>
    </message>
    <message>
        <source>Calibrate with cores.</source>
        <translation>请用芯样建立专用测强曲线。</translation>
    </message>
    <message>
        <source>Calibrated on a survey&apos;s cores, with {scale} values</source>
        <translation>用某检测项目的芯样建立，采用 {scale} 值</translation>
    </message>
    <message>
        <source>Calibrating takes {least} valid cores at zones with readings, and there are {cores}</source>
        <translation>建立专用测强曲线需要 {least} 个位于有读数测区的有效芯样，现有 {cores} 个</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>建立曲线</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled after {done} of {all}. The verdicts are among these only.</source>
        <translation>完成 {done}/{all} 后取消。结论只针对已完成的方法。</translation>
    </message>
    <message>
        <source>Cancelled. No model was saved.</source>
        <translation>已取消，未保存模型。</translation>
    </message>
    <message>
        <source>Cannot be opened</source>
        <translation>无法打开</translation>
    </message>
    <message>
        <source>Carb.
mm</source>
        <translation>碳化
mm</translation>
    </message>
    <message>
        <source>Carbonation</source>
        <translation>碳化深度</translation>
    </message>
    <message>
        <source>Carbonation depth d is the member&apos;s mean, to 0.5 mm and at most 6 mm. If the depths span more than 2.0 mm, each zone takes its own.</source>
        <translation>碳化深度 d 取构件的平均值，精确至 0.5 mm，最大取 6 mm。极差大于 2.0 mm 时，各测区取各自的值。</translation>
    </message>
    <message>
        <source>Carbonation of this zone: d = {depth} mm</source>
        <translation>本测区碳化深度：d = {depth} mm</translation>
    </message>
    <message>
        <source>Carbonation, mean of {n}: d = {depth} mm</source>
        <translation>碳化深度，{n} 处平均：d = {depth} mm</translation>
    </message>
    <message>
        <source>Casting date</source>
        <translation>成型日期</translation>
    </message>
    <message>
        <source>Cement</source>
        <translation>水泥</translation>
    </message>
    <message>
        <source>Cement substituted</source>
        <translation>掺合料总掺量</translation>
    </message>
    <message>
        <source>Chance of reaching the target</source>
        <translation>达到配制强度的概率</translation>
    </message>
    <message>
        <source>Change this if the headers look garbled.</source>
        <translation>如表头显示为乱码，请更改此项。</translation>
    </message>
    <message>
        <source>Cheapest</source>
        <translation>成本最低</translation>
    </message>
    <message>
        <source>Cheapest and lowest carbon</source>
        <translation>成本和碳排放均最低</translation>
    </message>
    <message>
        <source>Check the set-up in the first cells: Space shows the options, Enter keeps one. Then type along the row.</source>
        <translation>先核对前几格的设置：按空格显示选项，按 Enter 保留。然后沿该行依次输入。</translation>
    </message>
    <message>
        <source>Checked &amp;by:</source>
        <translation>核对人(&amp;B)：</translation>
    </message>
    <message>
        <source>Checked by</source>
        <translation>审核人</translation>
    </message>
    <message>
        <source>[[Choose a curve//No curve is stated]] for {standard}</source>
        <translation>[[请为 {standard} 选择//尚未确定 {standard} 的]]测强曲线</translation>
    </message>
    <message>
        <source>Choose a curve…</source>
        <translation>请选择测强曲线…</translation>
    </message>
    <message>
        <source>Choose a published study, or a sweep of one method, and press Run.</source>
        <translation>选择一项已发表的研究或某方法的参数扫描，然后点击“运行”。</translation>
    </message>
    <message>
        <source>Client</source>
        <translation>委托单位</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Coarse aggregate</source>
        <translation>粗骨料</translation>
    </message>
    <message>
        <source>Coarse/cement ratio</source>
        <translation>粗骨料/水泥</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Column {letter}</source>
        <translation>{letter} 列</translation>
    </message>
    <message>
        <source>Com&amp;pare curves</source>
        <translation>比较曲线(&amp;P)</translation>
    </message>
    <message>
        <source>Comma (1,5)</source>
        <translation>逗号 (1,5)</translation>
    </message>
    <message>
        <source>Compa&amp;re</source>
        <translation>比较(&amp;R)</translation>
    </message>
    <message>
        <source>Compare methods</source>
        <translation>方法比较</translation>
    </message>
    <message>
        <source>Comparison of methods</source>
        <translation>方法比较</translation>
    </message>
    <message>
        <source>Concerns</source>
        <translation>构件或检测批</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Concrete Desktop libraries</source>
        <translation>Concrete Desktop 资料库</translation>
    </message>
    <message>
        <source>Concrete Desktop library</source>
        <translation>Concrete Desktop 资料库</translation>
    </message>
    <message>
        <source>Concrete Desktop library {day}</source>
        <translation>Concrete Desktop 资料库 {day}</translation>
    </message>
    <message>
        <source>Concrete Desktop model</source>
        <translation>Concrete Desktop 模型</translation>
    </message>
    <message>
        <source>Concrete Desktop models</source>
        <translation>Concrete Desktop 模型</translation>
    </message>
    <message>
        <source>Concrete Desktop survey</source>
        <translation>Concrete Desktop 检测项目</translation>
    </message>
    <message>
        <source>Concrete Desktop {version}

The starter model and the example of 1,030 mix tests come from data © I-Cheng Yeh: “Modeling of strength of high-performance concrete using artificial neural networks”, Cement and Concrete Research 28(12), 1998. The other examples are invented.

The prior of the few-cores method was derived from the tests collected by Matthews, Allaix, Wijte and Vullings, NDT&amp;E International 158 (CC BY 4.0). The starter&apos;s error at other labs was measured on those collected by Xie et al., Journal of Cleaner Production, 2020.

It uses Qt {qt} and PySide6 under the LGPL 3. The installed program&apos;s “licences” folder has these and all other third-party licences.

Your library is {path}</source>
        <translation>Concrete Desktop {version}

入门模型和含 1,030 组配合比试验的示例来自 © I-Cheng Yeh 的数据：“Modeling of strength of high-performance concrete using artificial neural networks”，Cement and Concrete Research 28(12)，1998。其他示例均为虚构。

少芯样方法的先验由 Matthews、Allaix、Wijte 和 Vullings 汇集的试验导出，见 NDT&amp;E International 158（CC BY 4.0）。入门模型在其他试验室的误差用 Xie 等汇集的试验测得，见 Journal of Cleaner Production，2020。

本程序按 LGPL 3 使用 Qt {qt} 和 PySide6。该许可及其他第三方许可见安装目录中的“licences”文件夹。

您的资料库：{path}</translation>
    </message>
    <message>
        <source>Confi&amp;rm</source>
        <translation>确认(&amp;R)</translation>
    </message>
    <message>
        <source>Confirmed by {by}, {on}</source>
        <translation>{by} 于 {on} 确认</translation>
    </message>
    <message>
        <source>Contribution</source>
        <translation>贡献度</translation>
    </message>
    <message>
        <source>Contribution to the rows off by over 15 % ({n:.0f})</source>
        <translation>对误差超过 15 % 的行（{n:.0f}）的贡献度</translation>
    </message>
    <message>
        <source>Convergence against evaluations</source>
        <translation>收敛过程（按评估次数）</translation>
    </message>
    <message>
        <source>Convergence against time</source>
        <translation>收敛过程（按时间）</translation>
    </message>
    <message>
        <source>Copied cells, with their headers</source>
        <translation>已复制的单元格（含表头）</translation>
    </message>
    <message>
        <source>Copy its readings</source>
        <translation>复制其检测数据</translation>
    </message>
    <message>
        <source>Copy the cells with their header row first, then paste.</source>
        <translation>请先连同表头一起复制单元格，再粘贴。</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>芯样</translation>
    </message>
    <message>
        <source>Core (MPa)</source>
        <translation>芯样 (MPa)</translation>
    </message>
    <message>
        <source>Core diameter</source>
        <translation>芯样直径</translation>
    </message>
    <message>
        <source>Core is valid</source>
        <translation>芯样有效</translation>
    </message>
    <message>
        <source>Core length</source>
        <translation>芯样高度</translation>
    </message>
    <message>
        <source>Core note</source>
        <translation>芯样备注</translation>
    </message>
    <message>
        <source>Core strength</source>
        <translation>芯样强度</translation>
    </message>
    <message>
        <source>Cored zones with readings to check: {all}.</source>
        <translation>以下取芯测区的数据需核对：{all}。</translation>
    </message>
    <message>
        <source>Cores</source>
        <translation>芯样</translation>
    </message>
    <message>
        <source>Cores against pulse velocity</source>
        <translation>芯样对声速回归</translation>
    </message>
    <message>
        <source>Cores against rebound number</source>
        <translation>芯样对回弹值回归</translation>
    </message>
    <message>
        <source>Cores alone</source>
        <translation>仅用芯样</translation>
    </message>
    <message>
        <source>Cores alone, with no curve</source>
        <translation>仅用芯样，不用曲线</translation>
    </message>
    <message>
        <source>Cores and their zones</source>
        <translation>芯样与对应测区</translation>
    </message>
    <message>
        <source>Cores with indirect tests</source>
        <translation>芯样结合间接检测</translation>
    </message>
    <message>
        <source>Core…</source>
        <translation>芯样…</translation>
    </message>
    <message>
        <source>Corner (angle), direct or surface. Type C, D or S, or press Space.</source>
        <translation>角测、对测或平测。按 C（角测）、D（对测）、S（平测）或空格。</translation>
    </message>
    <message>
        <source>Corner path</source>
        <translation>角测</translation>
    </message>
    <message>
        <source>Corner: from the edge to the first transducer&apos;s centre. Direct: the path length.</source>
        <translation>角测：构件边缘到第一个换能器中心的距离。对测：测距。</translation>
    </message>
    <message>
        <source>Corner: from the edge to the second transducer&apos;s centre.</source>
        <translation>角测：构件边缘到第二个换能器中心的距离。</translation>
    </message>
    <message>
        <source>Corner: l = √(l1² + l2²)</source>
        <translation>角测：l = √(l1² + l2²)</translation>
    </message>
    <message>
        <source>Corrected by the cores: {f} {step} = {to}</source>
        <translation>经芯样修正：{f} {step} = {to}</translation>
    </message>
    <message>
        <source>Corrected by {by}, {on}</source>
        <translation>{by} 于 {on} 更正</translation>
    </message>
    <message>
        <source>Correction by cores</source>
        <translation>钻芯修正</translation>
    </message>
    <message>
        <source>Corrections for direction and face</source>
        <translation>角度修正和浇筑面修正</translation>
    </message>
    <message>
        <source>Cost against carbon</source>
        <translation>成本与碳排放</translation>
    </message>
    <message>
        <source>Cost per m³</source>
        <translation>每 m³ 成本</translation>
    </message>
    <message>
        <source>Costs</source>
        <translation>惩罚系数</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>个数</translation>
    </message>
    <message>
        <source>Coverage of the 90 % interval</source>
        <translation>90 % 区间的覆盖率</translation>
    </message>
    <message>
        <source>Crossover chance</source>
        <translation>交叉概率</translation>
    </message>
    <message>
        <source>Cubes and cylinders give different strengths.
For cores, choose the specimen that their strengths were converted to.</source>
        <translation>立方体和圆柱体的强度不同。
对于芯样，请选择其强度所换算成的试件。</translation>
    </message>
    <message>
        <source>Cui: grid-searched learners</source>
        <translation>Cui：网格搜索调参</translation>
    </message>
    <message>
        <source>Cumulative error</source>
        <translation>累计误差</translation>
    </message>
    <message>
        <source>Cumulative error by strength</source>
        <translation>按强度累计的误差</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>测强曲线</translation>
    </message>
    <message>
        <source>Curve (MPa)</source>
        <translation>曲线 (MPa)</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Dashed: 90 % interval. Grey: unlike the tests</source>
        <translation>虚线：90 % 区间。灰色：与试验不相近</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Date of casting</source>
        <translation>成型日期</translation>
    </message>
    <message>
        <source>Date of test</source>
        <translation>检测日期</translation>
    </message>
    <message>
        <source>Decimal mark:</source>
        <translation>小数点符号：</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete member…</source>
        <translation>删除构件…</translation>
    </message>
    <message>
        <source>Delete the survey…</source>
        <translation>删除项目…</translation>
    </message>
    <message>
        <source>Delete this table…</source>
        <translation>删除此表…</translation>
    </message>
    <message>
        <source>Delete zone {name} and its readings? To keep them on record, exclude it.</source>
        <translation>删除测区 {name} 及其数据吗？如需留存记录，请改用剔除。</translation>
    </message>
    <message>
        <source>Delete zone…</source>
        <translation>删除测区…</translation>
    </message>
    <message>
        <source>Delete “{name}” and all its readings for good?</source>
        <translation>永久删除“{name}”及其全部检测数据吗？</translation>
    </message>
    <message>
        <source>Delete “{name}” and its readings?</source>
        <translation>删除“{name}”及其检测数据吗？</translation>
    </message>
    <message>
        <source>Delete “{name}” for good? Surveys that use it keep their own copy.</source>
        <translation>永久删除“{name}”吗？使用它的检测项目保留各自的副本。</translation>
    </message>
    <message>
        <source>Delete “{name}” from the library for good?</source>
        <translation>从资料库永久删除“{name}”吗？</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Design a mix</source>
        <translation>配合比设计</translation>
    </message>
    <message>
        <source>Design for</source>
        <translation>设计依据</translation>
    </message>
    <message>
        <source>Design grade</source>
        <translation>设计强度等级</translation>
    </message>
    <message>
        <source>Designed for: {all}.</source>
        <translation>设计条件：{all}。</translation>
    </message>
    <message>
        <source>Designing a mix needs a model trained on whole mixes: cement, water, fine and coarse aggregate, and every other ingredient of its table.</source>
        <translation>配合比设计需要用完整配合比训练的模型：水泥、水、细骨料、粗骨料，以及其数据表中的其他所有材料。</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>基本信息</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>Direct v:</source>
        <translation>对测声速：</translation>
    </message>
    <message>
        <source>Direct: l as measured</source>
        <translation>对测：l 为实测值</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>弹击方向</translation>
    </message>
    <message>
        <source>Direction, face</source>
        <translation>方向、浇筑面</translation>
    </message>
    <message>
        <source>Distance root</source>
        <translation>距离率的开方次数</translation>
    </message>
    <message>
        <source>Do not rely on this figure or its interval: {reasons}.</source>
        <translation>请勿依赖该数值及其区间：{reasons}。</translation>
    </message>
    <message>
        <source>Does not reach the grade</source>
        <translation>未达到设计强度等级</translation>
    </message>
    <message>
        <source>Doubtful rows, which are kept: {n:,}.</source>
        <translation>存疑但保留 {n:,} 行。</translation>
    </message>
    <message>
        <source>Doubtful, kept</source>
        <translation>存疑，保留</translation>
    </message>
    <message>
        <source>Doubtful: {why}</source>
        <translation>存疑：{why}</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>剔除值</translation>
    </message>
    <message>
        <source>E&amp;xcel…</source>
        <translation>Excel 数据(&amp;X)…</translation>
    </message>
    <message>
        <source>E&amp;xclude or include</source>
        <translation>剔除或恢复(&amp;X)</translation>
    </message>
    <message>
        <source>Each input&apos;s part</source>
        <translation>各输入的贡献</translation>
    </message>
    <message>
        <source>Each search gets {count:,} evaluations, unless its own settings say otherwise.</source>
        <translation>除非另有设置，每种搜索评估 {count:,} 次。</translation>
    </message>
    <message>
        <source>Each {low:.10g} to {high:.10g}, with spaces between</source>
        <translation>每个值 {low:.10g}～{high:.10g}，以空格分隔</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>处理</translation>
    </message>
    <message>
        <source>Enter its core…</source>
        <translation>录入其芯样…</translation>
    </message>
    <message>
        <source>Enter opens a member&apos;s readings.</source>
        <translation>按 Enter 打开构件的检测数据。</translation>
    </message>
    <message>
        <source>Enter three cores or more under Cores, then compare the curves that they give.</source>
        <translation>请在“芯样”页录入三个及以上芯样，再比较由此得出的曲线。</translation>
    </message>
    <message>
        <source>Entry</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>Error by sample</source>
        <translation>逐样本误差</translation>
    </message>
    <message>
        <source>Error contribution</source>
        <translation>误差贡献度</translation>
    </message>
    <message>
        <source>Error histogram</source>
        <translation>误差直方图</translation>
    </message>
    <message>
        <source>Error limits of a calibration</source>
        <translation>专用测强曲线的误差限值</translation>
    </message>
    <message>
        <source>Error on tests that the model had not seen</source>
        <translation>模型在未参与训练的试验上的误差</translation>
    </message>
    <message>
        <source>Error on unseen data</source>
        <translation>在验证数据上的误差</translation>
    </message>
    <message>
        <source>Error on unseen data, with its spread</source>
        <translation>在验证数据上的误差及其波动</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>推定值</translation>
    </message>
    <message>
        <source>Estimate (MPa)</source>
        <translation>强度推定值 (MPa)</translation>
    </message>
    <message>
        <source>Estimate (psi)</source>
        <translation>强度推定值 (psi)</translation>
    </message>
    <message>
        <source>Estimated strength (MPa)</source>
        <translation>强度估计值 (MPa)</translation>
    </message>
    <message>
        <source>Estimated strength (psi)</source>
        <translation>强度估计值 (psi)</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>评估次数</translation>
    </message>
    <message>
        <source>Evaluations (0: by iterations)</source>
        <translation>评估次数（0：按迭代次数）</translation>
    </message>
    <message>
        <source>Evaluations a search</source>
        <translation>每种搜索的评估次数</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>剔除</translation>
    </message>
    <message>
        <source>Exclude or restore…</source>
        <translation>剔除或恢复…</translation>
    </message>
    <message>
        <source>Excluded: {why}</source>
        <translation>已剔除：{why}</translation>
    </message>
    <message>
        <source>Exponent b, of v</source>
        <translation>v 的指数 b</translation>
    </message>
    <message>
        <source>Exponent c, of R</source>
        <translation>R 的指数 c</translation>
    </message>
    <message>
        <source>Export readings…</source>
        <translation>导出检测数据…</translation>
    </message>
    <message>
        <source>Export the model</source>
        <translation>导出模型</translation>
    </message>
    <message>
        <source>Extra input</source>
        <translation>附加输入</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>浇筑面</translation>
    </message>
    <message>
        <source>Factor for cores of the other shape</source>
        <translation>另一种高径比芯样的系数</translation>
    </message>
    <message>
        <source>Factor for the model&apos;s specimen</source>
        <translation>模型试件的换算系数</translation>
    </message>
    <message>
        <source>Factor for the model&apos;s specimen:</source>
        <translation>模型试件的换算系数：</translation>
    </message>
    <message>
        <source>Factor for {name}</source>
        <translation>{name} 的换算系数</translation>
    </message>
    <message>
        <source>Factor on v</source>
        <translation>声速系数</translation>
    </message>
    <message>
        <source>Factor to the 150 mm cube</source>
        <translation>换算为 150 mm 立方体的系数</translation>
    </message>
    <message>
        <source>Few-cores curve</source>
        <translation>少芯样曲线</translation>
    </message>
    <message>
        <source>Fi&amp;les and more</source>
        <translation>文件及更多(&amp;L)</translation>
    </message>
    <message>
        <source>Figures are rounded as shown, with ties to even, and each step takes the rounded value of the one before.</source>
        <translation>数值按所示位数修约（四舍六入五成双），每一步采用上一步修约后的值。</translation>
    </message>
    <message>
        <source>Fill with &amp;typical values</source>
        <translation>填入典型值(&amp;T)</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Findings ({n:,})</source>
        <translation>问题（{n:,}）</translation>
    </message>
    <message>
        <source>Fine aggregate</source>
        <translation>细骨料</translation>
    </message>
    <message>
        <source>First damping (rate)</source>
        <translation>初始阻尼（学习率）</translation>
    </message>
    <message>
        <source>First inertia</source>
        <translation>初始惯性权重</translation>
    </message>
    <message>
        <source>First step</source>
        <translation>初始步长</translation>
    </message>
    <message>
        <source>First wormhole chance</source>
        <translation>初始虫洞概率</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>拟合结果</translation>
    </message>
    <message>
        <source>Fit (mean rel. error, %)</source>
        <translation>拟合 (平均相对误差, %)</translation>
    </message>
    <message>
        <source>Fit (rel. std. error, %)</source>
        <translation>拟合 (相对标准差, %)</translation>
    </message>
    <message>
        <source>Fitting to all rows</source>
        <translation>正在用全部数据拟合</translation>
    </message>
    <message>
        <source>Fly ash</source>
        <translation>粉煤灰</translation>
    </message>
    <message>
        <source>Fly ash in the binder</source>
        <translation>粉煤灰掺量</translation>
    </message>
    <message>
        <source>For direction</source>
        <translation>角度修正</translation>
    </message>
    <message>
        <source>For direction ({direction}): {figure:+}</source>
        <translation>角度修正（{direction}）：{figure:+}</translation>
    </message>
    <message>
        <source>For face</source>
        <translation>浇筑面修正</translation>
    </message>
    <message>
        <source>For information</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>For the {face} face: {figure:+}</source>
        <translation>浇筑面修正（{face}）：{figure:+}</translation>
    </message>
    <message>
        <source>For {litres:g} litres (kg)</source>
        <translation>{litres:g} 升用量 (kg)</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>忘记</translation>
    </message>
    <message>
        <source>Fresh density (kg/m³)</source>
        <translation>表观密度 (kg/m³)</translation>
    </message>
    <message>
        <source>From (MPa)</source>
        <translation>从 (MPa)</translation>
    </message>
    <message>
        <source>From the table at R {r} and d {d}: f = {f}</source>
        <translation>按 R {r}、d {d} 查表：f = {f}</translation>
    </message>
    <message>
        <source>From {least_cores} cores or more, every zone gains the cores&apos; mean less their zones&apos; mean.</source>
        <translation>芯样不少于 {least_cores} 个时，每个测区加上修正量，即芯样平均值减对应测区平均值。</translation>
    </message>
    <message>
        <source>From {typical:.1f} with typical values to {own:.1f} with yours</source>
        <translation>从典型值的 {typical:.1f} 到您的 {own:.1f}</translation>
    </message>
    <message>
        <source>GA-BP network</source>
        <translation>GA-BP 神经网络</translation>
    </message>
    <message>
        <source>GA-MLP network</source>
        <translation>GA-MLP 神经网络</translation>
    </message>
    <message>
        <source>Gammas</source>
        <translation>核参数 γ</translation>
    </message>
    <message>
        <source>Gasparik&apos;s curve</source>
        <translation>Gasparik 曲线</translation>
    </message>
    <message>
        <source>Gaussian process</source>
        <translation>高斯过程</translation>
    </message>
    <message>
        <source>Gholampour&apos;s formula</source>
        <translation>Gholampour 公式</translation>
    </message>
    <message>
        <source>Give the name of the person who checked it</source>
        <translation>请填写核对人姓名</translation>
    </message>
    <message>
        <source>Go to Data</source>
        <translation>转到“数据”</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>强度等级</translation>
    </message>
    <message>
        <source>Greatest ratio of the distances</source>
        <translation>两距离之比的上限</translation>
    </message>
    <message>
        <source>Greatest valid age</source>
        <translation>适用龄期上限</translation>
    </message>
    <message>
        <source>Greatest valid age (days)</source>
        <translation>适用龄期上限 (天)</translation>
    </message>
    <message>
        <source>Grid-searched network</source>
        <translation>网格搜索神经网络</translation>
    </message>
    <message>
        <source>Groups tested</source>
        <translation>检验的组数</translation>
    </message>
    <message>
        <source>Held out</source>
        <translation>留出方式</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>Hidden activation</source>
        <translation>隐含层激活函数</translation>
    </message>
    <message>
        <source>Hidden sizes</source>
        <translation>隐含层节点数（多个）</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>隐含层节点数</translation>
    </message>
    <message>
        <source>Highest valid strength</source>
        <translation>适用强度上限</translation>
    </message>
    <message>
        <source>Highest valid strength (MPa)</source>
        <translation>适用强度上限 (MPa)</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>直方图</translation>
    </message>
    <message>
        <source>How far each input moves the estimate, over the training tests</source>
        <translation>在训练试验中，各输入对估计值的影响</translation>
    </message>
    <message>
        <source>If the readings are right, press Ctrl+R.</source>
        <translation>如数据无误，请按 Ctrl+R。</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>导入模型</translation>
    </message>
    <message>
        <source>Import the table</source>
        <translation>导入换算表</translation>
    </message>
    <message>
        <source>Import the table…</source>
        <translation>导入换算表…</translation>
    </message>
    <message>
        <source>Importance</source>
        <translation>重要性</translation>
    </message>
    <message>
        <source>Imported “{name}”.</source>
        <translation>已导入“{name}”。</translation>
    </message>
    <message>
        <source>In km/s, for λ. Left blank, the slope of the spacings is used.</source>
        <translation>单位 km/s，用于求 λ。留空则采用平测回归的斜率。</translation>
    </message>
    <message>
        <source>In range</source>
        <translation>范围内</translation>
    </message>
    <message>
        <source>Indicative: no pass or fail</source>
        <translation>仅供参考：不作判定</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Inputs that the table cannot give: {n}.{more}</source>
        <translation>数据表无法提供的输入：{n}。{more}</translation>
    </message>
    <message>
        <source>Inputs: {all}</source>
        <translation>输入：{all}</translation>
    </message>
    <message>
        <source>Inside (%)</source>
        <translation>区间内 (%)</translation>
    </message>
    <message>
        <source>Inside the limits</source>
        <translation>误差在限值内</translation>
    </message>
    <message>
        <source>Inspection</source>
        <translation>现场检测</translation>
    </message>
    <message>
        <source>It can be read. Check any column that is not used.</source>
        <translation>可以读取。请检查未使用的列。</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Iteration</source>
        <translation>迭代次数</translation>
    </message>
    <message>
        <source>Its cores were paired with {paths} paths.</source>
        <translation>本曲线适用于{paths}。</translation>
    </message>
    <message>
        <source>The hammer&apos;s scale:</source>
        <translation>回弹值类型：</translation>
    </message>
    <message>
        <source>Jin: recycled concrete</source>
        <translation>Jin：再生混凝土</translation>
    </message>
    <message>
        <source>Keep the table</source>
        <translation>保存数据表</translation>
    </message>
    <message>
        <source>Keep this table…</source>
        <translation>保存此表…</translation>
    </message>
    <message>
        <source>Kept in the library as “{name}”, with every change. Your file is not changed.</source>
        <translation>已作为“{name}”存入资料库，每次更改都会保存。您的文件不会被改动。</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>检测单位</translation>
    </message>
    <message>
        <source>Larger type</source>
        <translation>大号字体</translation>
    </message>
    <message>
        <source>Largest aggregate size</source>
        <translation>最大粒径</translation>
    </message>
    <message>
        <source>Largest weight</source>
        <translation>权值上限</translation>
    </message>
    <message>
        <source>Last inertia</source>
        <translation>最终惯性权重</translation>
    </message>
    <message>
        <source>Last wormhole chance</source>
        <translation>最终虫洞概率</translation>
    </message>
    <message>
        <source>Last zone, {name}</source>
        <translation>上一测区（测区 {name}）</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Least chance</source>
        <translation>最低达标概率</translation>
    </message>
    <message>
        <source>Least distance from the edge (mm)</source>
        <translation>距边缘的最小距离 (mm)</translation>
    </message>
    <message>
        <source>Least leaf sizes</source>
        <translation>叶节点最少样本数</translation>
    </message>
    <message>
        <source>Least number of cores</source>
        <translation>最少芯样数</translation>
    </message>
    <message>
        <source>Least residual deviation (MPa)</source>
        <translation>剩余标准差下限 (MPa)</translation>
    </message>
    <message>
        <source>Least valid age</source>
        <translation>适用龄期下限</translation>
    </message>
    <message>
        <source>Least valid age (days)</source>
        <translation>适用龄期下限 (天)</translation>
    </message>
    <message>
        <source>Least-squares power curve</source>
        <translation>最小二乘幂函数曲线</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>未采用</translation>
    </message>
    <message>
        <source>Left out (mean rel. error, %)</source>
        <translation>留一交叉验证 (平均相对误差, %)</translation>
    </message>
    <message>
        <source>Left out (rel. std. error, %)</source>
        <translation>留一交叉验证 (相对标准差, %)</translation>
    </message>
    <message>
        <source>Left out: {why}</source>
        <translation>未采用：{why}</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>Limits of:</source>
        <translation>限值依据：</translation>
    </message>
    <message>
        <source>Limits: {all}.</source>
        <translation>限值：{all}。</translation>
    </message>
    <message>
        <source>Line through the spacings: l = {a:.1f} + {b} t</source>
        <translation>测距回归直线：l = {a:.1f} + {b} t</translation>
    </message>
    <message>
        <source>Linear regression</source>
        <translation>线性回归</translation>
    </message>
    <message>
        <source>Lose the changes</source>
        <translation>放弃更改</translation>
    </message>
    <message>
        <source>Lose the entries</source>
        <translation>放弃这些内容</translation>
    </message>
    <message>
        <source>Lower (90 %)</source>
        <translation>下限 (90 %)</translation>
    </message>
    <message>
        <source>Lowest (MPa)</source>
        <translation>最小值 (MPa)</translation>
    </message>
    <message>
        <source>Lowest carbon</source>
        <translation>碳排放最低</translation>
    </message>
    <message>
        <source>Lowest valid strength</source>
        <translation>适用强度下限</translation>
    </message>
    <message>
        <source>Lowest valid strength (MPa)</source>
        <translation>适用强度下限 (MPa)</translation>
    </message>
    <message>
        <source>Luo: GA for recycled concrete</source>
        <translation>Luo：再生混凝土的遗传算法</translation>
    </message>
    <message>
        <source>MB unpacked</source>
        <translation>MB（解压后）</translation>
    </message>
    <message>
        <source>MPa and psi</source>
        <translation>MPa 和 psi</translation>
    </message>
    <message>
        <source>MVO-MLP network</source>
        <translation>MVO-MLP 神经网络</translation>
    </message>
    <message>
        <source>Made for this concrete</source>
        <translation>为本混凝土建立</translation>
    </message>
    <message>
        <source>Made for this concrete, on {path} paths</source>
        <translation>为本混凝土建立（{path}）</translation>
    </message>
    <message>
        <source>Maker&apos;s
corr.</source>
        <translation>角度
修正</translation>
    </message>
    <message>
        <source>Maker&apos;s correction</source>
        <translation>角度修正值</translation>
    </message>
    <message>
        <source>Many small trees, each mending the errors of those before.</source>
        <translation>许多小树，每棵修正前面各树的误差。</translation>
    </message>
    <message>
        <source>Mark its queries as checked</source>
        <translation>将存疑项标为已复核</translation>
    </message>
    <message>
        <source>Marked as checked.</source>
        <translation>已标为复核。</translation>
    </message>
    <message>
        <source>Mass (kg/m³)</source>
        <translation>用量 (kg/m³)</translation>
    </message>
    <message>
        <source>Match a column to see it here</source>
        <translation>匹配一列后在此显示</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Maximum</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Mean of core/f over {n} cores: × {amount}</source>
        <translation>{n} 个芯样的 芯样强度/f 平均值：× {amount}</translation>
    </message>
    <message>
        <source>Mean of l / (t − t0): {mean} km/s</source>
        <translation>l / (t − t0) 的平均值：{mean} km/s</translation>
    </message>
    <message>
        <source>Mean of the middle {kept} readings: {value}</source>
        <translation>中间 {kept} 个回弹值的平均值：{value}</translation>
    </message>
    <message>
        <source>Mean of the {n} readings within 6 of {first:.1f}: {value}</source>
        <translation>与 {first:.1f} 相差不超过 6 的 {n} 个回弹值的平均值：{value}</translation>
    </message>
    <message>
        <source>Mean of {n} cores less the mean of their zones: {m[0]} − {m[1]} = {amount} MPa</source>
        <translation>{n} 个芯样的平均值减对应测区的平均值：{m[0]} − {m[1]} = {amount} MPa</translation>
    </message>
    <message>
        <source>Mean rel. error (MAPE, %)</source>
        <translation>平均相对误差 (MAPE, %)</translation>
    </message>
    <message>
        <source>Mean relative error = mean |x|, and relative standard error = √(Σx²/(n − 1)), with x = predicted/measured − 1.</source>
        <translation>平均相对误差 = |x| 的平均值，相对标准差 = √(Σx²/(n − 1))，其中 x = 换算值/实测值 − 1。</translation>
    </message>
    <message>
        <source>Mean strength</source>
        <translation>平均强度</translation>
    </message>
    <message>
        <source>Mean strength at each age</source>
        <translation>各龄期的平均强度</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Median of {n} readings: {value}</source>
        <translation>{n} 个回弹值的中位数：{value}</translation>
    </message>
    <message>
        <source>Memb&amp;er</source>
        <translation>构件(&amp;E)</translation>
    </message>
    <message>
        <source>Member</source>
        <translation>构件</translation>
    </message>
    <message>
        <source>Member note</source>
        <translation>构件备注</translation>
    </message>
    <message>
        <source>Member or structure</source>
        <translation>构件名称</translation>
    </message>
    <message>
        <source>Member&apos;s direct velocity</source>
        <translation>构件对测声速</translation>
    </message>
    <message>
        <source>Members</source>
        <translation>构件</translation>
    </message>
    <message>
        <source>Members in the batch</source>
        <translation>检测批的构件总数</translation>
    </message>
    <message>
        <source>Members in the whole &amp;batch:</source>
        <translation>检测批的构件总数(&amp;B)：</translation>
    </message>
    <message>
        <source>Members of one concrete. Left blank, those of one grade are.</source>
        <translation>同一种混凝土的构件。留空则按强度等级分批。</translation>
    </message>
    <message>
        <source>Members whose own estimate falls short: {all}.</source>
        <translation>自身推定值未达到设计等级的构件：{all}。</translation>
    </message>
    <message>
        <source>Members: {all}. Reaching the grade: {reach}. Not reaching it: {short}. Without a verdict: {open}.</source>
        <translation>构件共 {all} 个：达到设计强度等级 {reach} 个，未达到 {short} 个，不作判定 {open} 个。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>评价指标</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Mix no.</source>
        <translation>配合比编号</translation>
    </message>
    <message>
        <source>Mix {n}</source>
        <translation>配合比 {n}</translation>
    </message>
    <message>
        <source>Mixed by</source>
        <translation>拌制人</translation>
    </message>
    <message>
        <source>Mixes, one test a row</source>
        <translation>配合比（每行一组试验）</translation>
    </message>
    <message>
        <source>Mixes: 1,030 tests by I-Cheng Yeh (1998)</source>
        <translation>配合比：叶怡成（I-Cheng Yeh，1998）的 1,030 组试验</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Model sheet</source>
        <translation>模型说明书</translation>
    </message>
    <message>
        <source>[[Model “{name}” ({method}, fitted to {source})//Curve fitted to cores]]</source>
        <translation>[[模型“{name}”（{method}，由{source}拟合）//专用测强曲线]]</translation>
    </message>
    <message>
        <source>Model: {name}</source>
        <translation>模型：{name}</translation>
    </message>
    <message>
        <source>Model: {name}.</source>
        <translation>模型：{name}。</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Most epochs</source>
        <translation>最大训练轮数</translation>
    </message>
    <message>
        <source>Multiplies v. Take it from your copy of the standard (2005: 1.034).</source>
        <translation>用于乘 v。请查您手中的标准（2005 版：1.034）。</translation>
    </message>
    <message>
        <source>Mutation chance</source>
        <translation>变异概率</translation>
    </message>
    <message>
        <source>NOT SAVED. {problem}</source>
        <translation>未保存！{problem}</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>National curve</source>
        <translation>全国统一曲线</translation>
    </message>
    <message>
        <source>National curve, crushed stone</source>
        <translation>全国统一曲线（碎石）</translation>
    </message>
    <message>
        <source>National curve, gravel</source>
        <translation>全国统一曲线（卵石）</translation>
    </message>
    <message>
        <source>Natural aggregate absorption</source>
        <translation>天然骨料吸水率</translation>
    </message>
    <message>
        <source>Natural aggregate crushing index</source>
        <translation>天然骨料压碎指标</translation>
    </message>
    <message>
        <source>Natural aggregate density</source>
        <translation>天然骨料密度</translation>
    </message>
    <message>
        <source>Natural coarse aggregate</source>
        <translation>天然粗骨料</translation>
    </message>
    <message>
        <source>Nearest tests</source>
        <translation>最相近的试验</translation>
    </message>
    <message>
        <source>New columns: {all}.</source>
        <translation>新增列：{all}。</translation>
    </message>
    <message>
        <source>New member (Ctrl+M)</source>
        <translation>新建构件 (Ctrl+M)</translation>
    </message>
    <message>
        <source>New member with this set-up</source>
        <translation>按此设置新建构件</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>No backup could be made. {why}</source>
        <translation>无法生成备份。{why}</translation>
    </message>
    <message>
        <source>No correction is made.</source>
        <translation>未作修正。</translation>
    </message>
    <message>
        <source>No estimate</source>
        <translation>无推定值</translation>
    </message>
    <message>
        <source>No figure</source>
        <translation>无数值</translation>
    </message>
    <message>
        <source>No method gave a result.</source>
        <translation>没有任何方法得出结果。</translation>
    </message>
    <message>
        <source>No mix was found. Looking for the cause</source>
        <translation>未找到配合比，正在查找原因</translation>
    </message>
    <message>
        <source>No mix within the model&apos;s experience reaches {mean:.1f} inside your limits. In the way: {limits}.</source>
        <translation>在模型的经验范围和您的限值内，没有配合比能达到 {mean:.1f}。受阻于：{limits}。</translation>
    </message>
    <message>
        <source>No model was made.</source>
        <translation>未生成模型。</translation>
    </message>
    <message>
        <source>No table is kept yet</source>
        <translation>尚无已存数据表</translation>
    </message>
    <message>
        <source>No validation was reported for this model.</source>
        <translation>该模型没有报告验证结果。</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>不作判定</translation>
    </message>
    <message>
        <source>No verdict, for want of a design grade.</source>
        <translation>缺少设计强度等级，不作判定。</translation>
    </message>
    <message>
        <source>No verdict. {why}</source>
        <translation>不作判定。{why}</translation>
    </message>
    <message>
        <source>No zone of this member has a strength yet.</source>
        <translation>该构件还没有测区得出强度。</translation>
    </message>
    <message>
        <source>No. {n}</source>
        <translation>第 {n} 号</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>None.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>None: rebound numbers only</source>
        <translation>无：只给出回弹值</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未核对</translation>
    </message>
    <message>
        <source>Not counted, as there is no strength: {all}.[[ Retest, or exclude with a reason.]]</source>
        <translation>以下测区无强度换算值，未计入：{all}。[[请重测，或注明原因后剔除。]]</translation>
    </message>
    <message>
        <source>Not known to suit this concrete</source>
        <translation>不确定是否适用于本混凝土</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Note on zone {name}, such as where it is:</source>
        <translation>测区 {name} 的备注，如所在位置：</translation>
    </message>
    <message>
        <source>Note on {name}:</source>
        <translation>{name} 的备注：</translation>
    </message>
    <message>
        <source>Note: {note}</source>
        <translation>提示：{note}</translation>
    </message>
    <message>
        <source>Note: {note}.</source>
        <translation>提示：{note}。</translation>
    </message>
    <message>
        <source>Notes and deviations</source>
        <translation>备注及偏离情况</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>备注…</translation>
    </message>
    <message>
        <source>Nothing more</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Of 10 readings, those more than 6 from their mean are dropped and the rest averaged. The set is rejected if more than 2 are dropped.</source>
        <translation>10 个回弹值中，剔除与平均值相差大于 6 的，其余取平均。若剔除多于 2 个，该组作废。</translation>
    </message>
    <message>
        <source>Of every readable value, except in the rows that you excluded.</source>
        <translation>统计所有可读取的数值，不含您剔除的行。</translation>
    </message>
    <message>
        <source>Of {count} readings, the highest {n} and lowest {n} are dropped and the rest averaged.</source>
        <translation>{count} 个回弹值中，剔除 {n} 个最大值和 {n} 个最小值，其余取平均。</translation>
    </message>
    <message>
        <source>Off by over 15 %</source>
        <translation>误差超过 15 %</translation>
    </message>
    <message>
        <source>Off by over 15 %, by strength</source>
        <translation>各强度区间误差超过 15 % 的比例</translation>
    </message>
    <message>
        <source>On a corner path, l = √(l1² + l2²).</source>
        <translation>角测时 l = √(l1² + l2²)。</translation>
    </message>
    <message>
        <source>On a surface path, v is multiplied by λ: the member&apos;s direct velocity, or else the slope b of l = a + b t over several spacings, divided by their mean l / t.</source>
        <translation>平测时 v 乘以 λ：即构件的对测声速（没有时取多个测距回归 l = a + b t 的斜率 b）除以各测距 l / t 的平均值。</translation>
    </message>
    <message>
        <source>On a surface path, v is the slope b of l = a + b t over several spacings.</source>
        <translation>平测时 v 取多个测距回归 l = a + b t 的斜率 b。</translation>
    </message>
    <message>
        <source>On plain pages…</source>
        <translation>用标准格式…</translation>
    </message>
    <message>
        <source>On {paths} readings, a curve that no cores back can miss by about a quarter.[[ {way}]]</source>
        <translation>采用{paths}法时，未经芯样验证的曲线误差可达约四分之一。[[{way}]]</translation>
    </message>
    <message>
        <source>One fit (s)</source>
        <translation>单次拟合 (s)</translation>
    </message>
    <message>
        <source>One location&apos;s value is its 5 % lower prediction bound, in MPa.</source>
        <translation>单个测点的值为其 5 % 预测下限 (MPa)。</translation>
    </message>
    <message>
        <source>One prediction</source>
        <translation>单个预测</translation>
    </message>
    <message>
        <source>Only the {age:g}-day tests are used.</source>
        <translation>只使用 {age:g} 天的试验。</translation>
    </message>
    <message>
        <source>Only {n}</source>
        <translation>仅{n}</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a table</source>
        <translation>打开数据表</translation>
    </message>
    <message>
        <source>Open again</source>
        <translation>重新打开</translation>
    </message>
    <message>
        <source>Open an invented &amp;example</source>
        <translation>打开虚构示例(&amp;E)</translation>
    </message>
    <message>
        <source>Open or drop a CSV or Excel file of mixes and their strengths, with one test a row or a column for each age, or one of rebound, velocity and strength. To predict at once with the starter model, go to the Prediction tab. To type readings on site, go to the Inspection tab.</source>
        <translation>打开或拖入 CSV 或 Excel 文件：配合比及其强度（每行一组试验，或每个龄期一列），或回弹值、声速及强度。要立即用入门模型预测，请到“预测”页。要在现场录入数据，请到“现场检测”页。</translation>
    </message>
    <message>
        <source>Open or drop a CSV or Excel file with a column for each of the model&apos;s inputs.</source>
        <translation>打开或拖入 CSV 或 Excel 文件，模型的每个输入各占一列。</translation>
    </message>
    <message>
        <source>Open readings</source>
        <translation>打开检测数据</translation>
    </message>
    <message>
        <source>Open the example</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>Open your own in the Data tab, or try the example of 1,030 mix tests.</source>
        <translation>请在“数据”页打开您的数据表，或试用含 1,030 组配合比试验的示例。</translation>
    </message>
    <message>
        <source>Other binder</source>
        <translation>其他胶凝材料</translation>
    </message>
    <message>
        <source>Other binder&apos;s share</source>
        <translation>其他胶凝材料掺量</translation>
    </message>
    <message>
        <source>Output activation</source>
        <translation>输出层激活函数</translation>
    </message>
    <message>
        <source>Outside</source>
        <translation>范围外</translation>
    </message>
    <message>
        <source>Outside the limits</source>
        <translation>误差超出限值</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>PDF report</source>
        <translation>PDF 报告</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>PSO-BP network</source>
        <translation>PSO-BP 神经网络</translation>
    </message>
    <message>
        <source>PSO-MLP network</source>
        <translation>PSO-MLP 神经网络</translation>
    </message>
    <message>
        <source>Page {n} of {all}</source>
        <translation>第 {n} 页  共 {all} 页</translation>
    </message>
    <message>
        <source>Paste readings</source>
        <translation>粘贴检测数据</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>粘贴的单元格</translation>
    </message>
    <message>
        <source>Path (mm)</source>
        <translation>测距 (mm)</translation>
    </message>
    <message>
        <source>Path l = {path:.1f} mm</source>
        <translation>测距 l = {path:.1f} mm</translation>
    </message>
    <message>
        <source>Path type</source>
        <translation>测试方式</translation>
    </message>
    <message>
        <source>Penalties</source>
        <translation>惩罚项</translation>
    </message>
    <message>
        <source>Plain BP network</source>
        <translation>普通 BP 神经网络</translation>
    </message>
    <message>
        <source>Plain BP, with its hidden size and activation chosen on the training rows.</source>
        <translation>普通 BP 网络，隐含层节点数和激活函数在训练数据上选定。</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Point (1.5)</source>
        <translation>点 (1.5)</translation>
    </message>
    <message>
        <source>Points in a complex</source>
        <translation>每个复合形的点数</translation>
    </message>
    <message>
        <source>Population</source>
        <translation>种群规模</translation>
    </message>
    <message>
        <source>Power curve</source>
        <translation>幂函数曲线</translation>
    </message>
    <message>
        <source>Predict many rows at once</source>
        <translation>一次预测多行</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Predicted / measured</source>
        <translation>预测值 / 实测值</translation>
    </message>
    <message>
        <source>Predicted against measured</source>
        <translation>预测值与实测值</translation>
    </message>
    <message>
        <source>Predicted against measured (dashed: ±15 %)</source>
        <translation>预测值与实测值（虚线：±15 %）</translation>
    </message>
    <message>
        <source>Predicted − measured, for each test</source>
        <translation>各试验的预测值 − 实测值</translation>
    </message>
    <message>
        <source>Predicted/measured ratio</source>
        <translation>预测值/实测值</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Press Train. The model is fitted to all usable rows, tested on data that it has not seen, and saved in Models.</source>
        <translation>点击“训练”。程序用全部可用的行拟合模型，用未参与训练的数据检验，并保存到“模型”页。</translation>
    </message>
    <message>
        <source>Price (per tonne)</source>
        <translation>单价 (每吨)</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>工程名称</translation>
    </message>
    <message>
        <source>Project: mean relative error (%)</source>
        <translation>专用曲线：平均相对误差 (%)</translation>
    </message>
    <message>
        <source>Project: relative standard error (%)</source>
        <translation>专用曲线：相对标准差 (%)</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>文献值</translation>
    </message>
    <message>
        <source>Pull to own best (c1)</source>
        <translation>个体学习因子 (c1)</translation>
    </message>
    <message>
        <source>Pull to swarm&apos;s best (c2)</source>
        <translation>群体学习因子 (c2)</translation>
    </message>
    <message>
        <source>Pulse paths: {all}</source>
        <translation>测试方式：{all}</translation>
    </message>
    <message>
        <source>Pulse velocity</source>
        <translation>声速</translation>
    </message>
    <message>
        <source>Pulse velocity v, in km/s, is the mean of l / (t − t0) at three points. Paths and point velocities are not rounded.</source>
        <translation>声速 v (km/s) 为三个测点 l / (t − t0) 的平均值。测距和测点声速不修约。</translation>
    </message>
    <message>
        <source>Pumped concrete</source>
        <translation>泵送混凝土</translation>
    </message>
    <message>
        <source>Put the cursor in the first cell to paste into.</source>
        <translation>请把光标放在要粘贴的第一个单元格。</translation>
    </message>
    <message>
        <source>Q (optical hammer)</source>
        <translation>Q（光电式回弹仪）</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Quantity:</source>
        <translation>参数：</translation>
    </message>
    <message>
        <source>Queries checked</source>
        <translation>已复核</translation>
    </message>
    <message>
        <source>R
corr.</source>
        <translation>R
修正后</translation>
    </message>
    <message>
        <source>R (mechanical hammer)</source>
        <translation>R（机械式回弹仪）</translation>
    </message>
    <message>
        <source>R at which a bottom face needs nothing</source>
        <translation>底面无需修正的 R 值</translation>
    </message>
    <message>
        <source>R from which a top face needs nothing</source>
        <translation>表面无需修正的起始 R 值</translation>
    </message>
    <message>
        <source>R is not corrected for direction[[: give the hammer maker&apos;s correction, or 0]]</source>
        <translation>R 未作角度修正[[：请填写回弹仪厂家给出的修正值，或填 0]]</translation>
    </message>
    <message>
        <source>R must rise from row to row</source>
        <translation>R 须逐行增大</translation>
    </message>
    <message>
        <source>RMSE, unseen</source>
        <translation>RMSE（验证数据）</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>随机森林</translation>
    </message>
    <message>
        <source>Random rows</source>
        <translation>随机抽行</translation>
    </message>
    <message>
        <source>Random rows (MAPE, %)</source>
        <translation>随机抽行 (MAPE, %)</translation>
    </message>
    <message>
        <source>Random rows (R²)</source>
        <translation>随机抽行 (R²)</translation>
    </message>
    <message>
        <source>Random rows often look better, because the same {group} can be among the training rows; the first figure tells what to expect of a new one.</source>
        <translation>随机抽行的结果往往更好看，因为同一{group}可能也在训练数据中；对新{group}的预期误差应看第一个数。</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Random splits (0: automatic)</source>
        <translation>随机划分次数（0：自动）</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>极差</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Ratio: mean {mean:.3f}, deviation {sd:.3f}</source>
        <translation>比值：平均 {mean:.3f}，标准差 {sd:.3f}</translation>
    </message>
    <message>
        <source>Reaches the grade</source>
        <translation>达到设计强度等级</translation>
    </message>
    <message>
        <source>Read as you chose before for these headers.</source>
        <translation>已按您以前对这些表头的选择读取。</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>检测数据</translation>
    </message>
    <message>
        <source>Readings a zone:</source>
        <translation>每测区回弹值个数：</translation>
    </message>
    <message>
        <source>Readings and surveys</source>
        <translation>检测数据和检测项目</translation>
    </message>
    <message>
        <source>Readings [[to check, then to mend or mark as checked//that are in doubt, and are not yet checked]]: {all}.</source>
        <translation>以下数据[[需核对，然后更正或标为已复核//存疑，尚未复核]]：{all}。</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Reason for excluding</source>
        <translation>剔除原因</translation>
    </message>
    <message>
        <source>Rebound and ultrasonic readings to a signed report</source>
        <translation>从回弹、超声数据到可签署的报告</translation>
    </message>
    <message>
        <source>Rebound hammer</source>
        <translation>回弹仪</translation>
    </message>
    <message>
        <source>Rebound number</source>
        <translation>回弹值</translation>
    </message>
    <message>
        <source>Rebound number R. {rule} {corrections}</source>
        <translation>回弹值 R。{rule}{corrections}</translation>
    </message>
    <message>
        <source>Rebound readings a zone</source>
        <translation>每测区回弹值个数</translation>
    </message>
    <message>
        <source>Rebound, velocity and cores</source>
        <translation>回弹值、声速与芯样</translation>
    </message>
    <message>
        <source>Rebound, velocity and cores: 40 invented tests</source>
        <translation>回弹值、声速与芯样：40 组虚构试验</translation>
    </message>
    <message>
        <source>Recalculate</source>
        <translation>重新计算</translation>
    </message>
    <message>
        <source>Recalculate the survey “{name}” with this model?</source>
        <translation>用该模型重新计算项目“{name}”吗？</translation>
    </message>
    <message>
        <source>Recent &amp;files</source>
        <translation>最近的文件(&amp;F)</translation>
    </message>
    <message>
        <source>Record of the trial</source>
        <translation>试配记录</translation>
    </message>
    <message>
        <source>Recycled aggregate</source>
        <translation>再生骨料</translation>
    </message>
    <message>
        <source>Recycled aggregate absorption</source>
        <translation>再生骨料吸水率</translation>
    </message>
    <message>
        <source>Recycled aggregate crushing index</source>
        <translation>再生骨料压碎指标</translation>
    </message>
    <message>
        <source>Recycled aggregate density</source>
        <translation>再生骨料密度</translation>
    </message>
    <message>
        <source>Recycled mixes</source>
        <translation>再生混凝土配合比</translation>
    </message>
    <message>
        <source>Recycled share</source>
        <translation>再生骨料取代率</translation>
    </message>
    <message>
        <source>Recycled-aggregate mixes: 120 invented tests</source>
        <translation>再生混凝土配合比：120 组虚构试验</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Reference member&apos;s direct velocity</source>
        <translation>参照构件的对测声速</translation>
    </message>
    <message>
        <source>Reference member&apos;s surface velocity</source>
        <translation>参照构件的平测声速</translation>
    </message>
    <message>
        <source>Reference member, direct:</source>
        <translation>参照构件，对测：</translation>
    </message>
    <message>
        <source>Refused: {why}</source>
        <translation>不可用：{why}</translation>
    </message>
    <message>
        <source>Regional: mean relative error (%)</source>
        <translation>地区曲线：平均相对误差 (%)</translation>
    </message>
    <message>
        <source>Regional: relative standard error (%)</source>
        <translation>地区曲线：相对标准差 (%)</translation>
    </message>
    <message>
        <source>Regression with a Gaussian kernel, its cost and width chosen on the training rows.</source>
        <translation>高斯核回归，惩罚系数和核宽度在训练数据上选定。</translation>
    </message>
    <message>
        <source>Regularisation</source>
        <translation>正则化</translation>
    </message>
    <message>
        <source>Rel. std. error (%)</source>
        <translation>相对标准差 (%)</translation>
    </message>
    <message>
        <source>Relative standard error = √(Σx²/n), with x = measured/predicted − 1.</source>
        <translation>相对标准差 = √(Σx²/n)，其中 x = 实测值/换算值 − 1。</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Rename the model</source>
        <translation>重命名模型</translation>
    </message>
    <message>
        <source>Rename the survey</source>
        <translation>重命名项目</translation>
    </message>
    <message>
        <source>Rename the survey…</source>
        <translation>重命名项目…</translation>
    </message>
    <message>
        <source>Rename this table…</source>
        <translation>重命名此表…</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Report number</source>
        <translation>报告编号</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>Restore the library</source>
        <translation>恢复资料库</translation>
    </message>
    <message>
        <source>Restored from “{name}”. The library as it was before is kept as {before}</source>
        <translation>已从“{name}”恢复。原资料库保留为 {before}</translation>
    </message>
    <message>
        <source>Results and report</source>
        <translation>结果与报告</translation>
    </message>
    <message>
        <source>Ridge power curve</source>
        <translation>岭回归幂函数曲线</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Rows added from {source}: {new:,}. Not added: {old:,} that are here already, and {notes:,} notes or totals. {remarks}</source>
        <translation>已从 {source} 追加 {new:,} 行。未追加：已有的 {old:,} 行，以及备注或合计 {notes:,} 行。{remarks}</translation>
    </message>
    <message>
        <source>Rows from a file…</source>
        <translation>文件中的行…</translation>
    </message>
    <message>
        <source>Rows left out: {n:,}. The first is {first}</source>
        <translation>未采用 {n:,} 行。首个为{first}</translation>
    </message>
    <message>
        <source>Rows: {rows}. Inside the training range: {ok}. Outside it: {outside}. Without a value: {failed}.</source>
        <translation>共 {rows} 行。训练范围内 {ok} 行，范围外 {outside} 行，无结果 {failed} 行。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规定</translation>
    </message>
    <message>
        <source>Rules to confirm</source>
        <translation>待确认规定</translation>
    </message>
    <message>
        <source>S&amp;tandard:</source>
        <translation>标准(&amp;T)：</translation>
    </message>
    <message>
        <source>SCE-MLP network</source>
        <translation>SCE-MLP 神经网络</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>Sand ratio</source>
        <translation>砂率</translation>
    </message>
    <message>
        <source>Save as &amp;model</source>
        <translation>存为模型(&amp;M)</translation>
    </message>
    <message>
        <source>Save histogram…</source>
        <translation>保存直方图…</translation>
    </message>
    <message>
        <source>Save plot…</source>
        <translation>保存图…</translation>
    </message>
    <message>
        <source>Save strength plot…</source>
        <translation>保存强度图…</translation>
    </message>
    <message>
        <source>Save ta&amp;ble…</source>
        <translation>保存表格(&amp;B)…</translation>
    </message>
    <message>
        <source>Save table…</source>
        <translation>保存表格…</translation>
    </message>
    <message>
        <source>Save the batch sheet</source>
        <translation>保存试配单</translation>
    </message>
    <message>
        <source>Save the model&apos;s sheet</source>
        <translation>保存模型说明书</translation>
    </message>
    <message>
        <source>Save the plot</source>
        <translation>保存图</translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation>保存报告</translation>
    </message>
    <message>
        <source>Save the survey</source>
        <translation>保存检测项目</translation>
    </message>
    <message>
        <source>Save the survey as one file…</source>
        <translation>将项目存为单个文件…</translation>
    </message>
    <message>
        <source>Save the table</source>
        <translation>保存表格</translation>
    </message>
    <message>
        <source>Saved in Models as “{name}”.</source>
        <translation>已作为“{name}”保存到“模型”页。</translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <translation>已保存 {path}</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Say in the note why the core is not valid.</source>
        <translation>请在备注中说明芯样无效的原因。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search (evaluations)</source>
        <translation>搜索 (评估次数)</translation>
    </message>
    <message>
        <source>Search fitness</source>
        <translation>搜索适应度</translation>
    </message>
    <message>
        <source>Search iterations</source>
        <translation>搜索迭代次数</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Select a cell in each of the rows first.</source>
        <translation>请先在这些行中各选一个单元格。</translation>
    </message>
    <message>
        <source>Settings of</source>
        <translation>方法设置</translation>
    </message>
    <message>
        <source>Settings: {all}</source>
        <translation>设置：{all}</translation>
    </message>
    <message>
        <source>Settle how to read the file</source>
        <translation>确定文件的读取方式</translation>
    </message>
    <message>
        <source>Share of the band (%)</source>
        <translation>占该区间 (%)</translation>
    </message>
    <message>
        <source>Share off (%)</source>
        <translation>超差比例 (%)</translation>
    </message>
    <message>
        <source>Share off by over 15 %</source>
        <translation>误差超过 15 % 的比例</translation>
    </message>
    <message>
        <source>Shares of inputs</source>
        <translation>输入抽样比例</translation>
    </message>
    <message>
        <source>Sheet:</source>
        <translation>工作表：</translation>
    </message>
    <message>
        <source>Shuffled complex evolution</source>
        <translation>复合形混合演化算法</translation>
    </message>
    <message>
        <source>Shuffled complex evolution finds a network&apos;s starting weights, and Levenberg-Marquardt refines them.</source>
        <translation>先用复合形混合演化算法寻找网络的初始权值，再用 Levenberg-Marquardt 法精调。</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>签字栏</translation>
    </message>
    <message>
        <source>Silica fume</source>
        <translation>硅灰</translation>
    </message>
    <message>
        <source>Silica fume in the binder</source>
        <translation>硅灰掺量</translation>
    </message>
    <message>
        <source>Single locations</source>
        <translation>单个测点</translation>
    </message>
    <message>
        <source>Site readings</source>
        <translation>现场检测数据</translation>
    </message>
    <message>
        <source>Skewness</source>
        <translation>偏度</translation>
    </message>
    <message>
        <source>Slag</source>
        <translation>矿粉</translation>
    </message>
    <message>
        <source>Slag in the binder</source>
        <translation>矿粉掺量</translation>
    </message>
    <message>
        <source>Slump or flow (mm)</source>
        <translation>坍落度或扩展度 (mm)</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>小构件</translation>
    </message>
    <message>
        <source>Small member</source>
        <translation>小构件</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>出错了</translation>
    </message>
    <message>
        <source>Spacings</source>
        <translation>平测测距</translation>
    </message>
    <message>
        <source>Spacings
mm</source>
        <translation>平测测距
mm</translation>
    </message>
    <message>
        <source>Specimen</source>
        <translation>试件</translation>
    </message>
    <message>
        <source>Specimen factor</source>
        <translation>试件换算系数</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>速度上限</translation>
    </message>
    <message>
        <source>Spread (MPa)</source>
        <translation>波动 (MPa)</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>评价</translation>
    </message>
    <message>
        <source>Start with a table of your tests</source>
        <translation>从您的试验数据表开始</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在开始</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>正在开始…</translation>
    </message>
    <message>
        <source>Statistical estimate (MPa)</source>
        <translation>统计估计值 (MPa)</translation>
    </message>
    <message>
        <source>Statistical estimate {estimate}; 90 % interval {b.lower} to {b.upper}</source>
        <translation>统计估计值 {estimate}；90 % 区间 {b.lower}～{b.upper}</translation>
    </message>
    <message>
        <source>Statistical estimate, apart from the standard</source>
        <translation>统计估计（不属于标准的内容）</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Std. deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Std. error</source>
        <translation>标准误差</translation>
    </message>
    <message>
        <source>Step decay</source>
        <translation>步长衰减</translation>
    </message>
    <message>
        <source>Steps of the process&apos;s fit</source>
        <translation>高斯过程拟合步数</translation>
    </message>
    <message>
        <source>Still missing for a verdict:</source>
        <translation>作出判定尚缺：</translation>
    </message>
    <message>
        <source>Still to type (0 for an ingredient that is not used): {all}</source>
        <translation>尚需填写（未使用的材料填 0）：{all}</translation>
    </message>
    <message>
        <source>Stop at fitness</source>
        <translation>停止阈值（适应度）</translation>
    </message>
    <message>
        <source>Stop at scaled MSE</source>
        <translation>停止阈值（归一化 MSE）</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Strength (MPa)</source>
        <translation>强度 (MPa)</translation>
    </message>
    <message>
        <source>Strength (MPa, {basis})</source>
        <translation>强度 (MPa，{basis})</translation>
    </message>
    <message>
        <source>Strength against age</source>
        <translation>强度随龄期变化</translation>
    </message>
    <message>
        <source>Strength against this quantity</source>
        <translation>强度与该参数的关系</translation>
    </message>
    <message>
        <source>Strengths (MPa)</source>
        <translation>强度 (MPa)</translation>
    </message>
    <message>
        <source>Strengths are cut by {loss:.0%} for air that the tests lacked, by rule of thumb.</source>
        <translation>含气量高于试验配合比，按经验将强度折减 {loss:.0%}。</translation>
    </message>
    <message>
        <source>Strengths are for the {basis}.</source>
        <translation>强度对应：{basis}。</translation>
    </message>
    <message>
        <source>Strengths are for:</source>
        <translation>强度对应的试件：</translation>
    </message>
    <message>
        <source>Strengths are not for the {wanted} ({basis}).[[ Give a factor for the model&apos;s specimen.]]</source>
        <translation>强度不对应{wanted}（{basis}）。[[请给出模型试件的换算系数。]]</translation>
    </message>
    <message>
        <source>Strengths are the model&apos;s ({own}) × {factor:g}.</source>
        <translation>强度为模型强度（{own}）× {factor:g}。</translation>
    </message>
    <message>
        <source>Structure</source>
        <translation>结构部位</translation>
    </message>
    <message>
        <source>Studies and sweeps</source>
        <translation>文献研究与参数扫描</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Sum of absolute errors (MPa)</source>
        <translation>绝对误差之和 (MPa)</translation>
    </message>
    <message>
        <source>Superplasticizer</source>
        <translation>减水剂</translation>
    </message>
    <message>
        <source>Superplasticizer dose</source>
        <translation>减水剂掺量</translation>
    </message>
    <message>
        <source>Support vectors (SVR)</source>
        <translation>支持向量回归 (SVR)</translation>
    </message>
    <message>
        <source>Surface condition</source>
        <translation>表面状况</translation>
    </message>
    <message>
        <source>Surface path</source>
        <translation>平测</translation>
    </message>
    <message>
        <source>Surface path on a top or bottom face</source>
        <translation>表面或底面平测</translation>
    </message>
    <message>
        <source>Surface: l = a + b t</source>
        <translation>平测：l = a + b t</translation>
    </message>
    <message>
        <source>Survey {date}</source>
        <translation>检测项目 {date}</translation>
    </message>
    <message>
        <source>Sweep of hidden size</source>
        <translation>隐含层节点数扫描</translation>
    </message>
    <message>
        <source>Sweep of inputs</source>
        <translation>输入组合扫描</translation>
    </message>
    <message>
        <source>Sweep of population</source>
        <translation>种群规模扫描</translation>
    </message>
    <message>
        <source>Sweep of training share</source>
        <translation>训练比例扫描</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>数据表</translation>
    </message>
    <message>
        <source>Tables, models and surveys</source>
        <translation>数据表、模型和检测项目</translation>
    </message>
    <message>
        <source>Taken as (MPa)</source>
        <translation>取用 (MPa)</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>Test date</source>
        <translation>试验日期</translation>
    </message>
    <message>
        <source>Test {n}</source>
        <translation>试验 {n}</translation>
    </message>
    <message>
        <source>Tested by</source>
        <translation>检测人</translation>
    </message>
    <message>
        <source>Tested strengths: {span}, {basis}</source>
        <translation>已试验的强度：{span}，{basis}</translation>
    </message>
    <message>
        <source>Tests</source>
        <translation>试验数</translation>
    </message>
    <message>
        <source>Tests behind the deviation</source>
        <translation>计算标准差的试验组数</translation>
    </message>
    <message>
        <source>Text encoding:</source>
        <translation>文本编码：</translation>
    </message>
    <message>
        <source>That a trial batch reaches the target mean: 50 to 95</source>
        <translation>试拌达到配制强度的概率：50～95</translation>
    </message>
    <message>
        <source>The 90 % interval held {within:.0f} % of the unseen tests{bands}, and was {width:.1f} wide on average.</source>
        <translation>90 % 区间覆盖了 {within:.0f} % 的验证试验{bands}，平均宽度 {width:.1f}。</translation>
    </message>
    <message>
        <source>The Models tab lists {count} more. </source>
        <translation>“模型”页另列有 {count} 项。</translation>
    </message>
    <message>
        <source>The age is not given.</source>
        <translation>未填写龄期。</translation>
    </message>
    <message>
        <source>The backup of {when:%Y-%m-%d %H:%M} is in its place; later work is not in it.</source>
        <translation>已用 {when:%Y-%m-%d %H:%M} 的备份代替，其中不含此后的工作。</translation>
    </message>
    <message>
        <source>The core at {place} is {use}.[[ Mend that, or mark it as not valid.]]</source>
        <translation>{place} 的芯样{use}。[[请更正，或将其标为无效。]]</translation>
    </message>
    <message>
        <source>The core is valid</source>
        <translation>芯样有效</translation>
    </message>
    <message>
        <source>The cores are regressed on the reading. s² = sc² + se², where sc is the residual deviation and at least {least_scatter} MPa, and se is the deviation of the q estimates. k = t(0.95, N − 1) √(1 + 1/N), where N − 1 = s⁴ / (sc⁴/(n − 2) + se⁴/(q − 1)).</source>
        <translation>将芯样强度对读数回归。s² = sc² + se²，其中 sc 为剩余标准差且不小于 {least_scatter} MPa，se 为 q 个估计值的标准差。k = t(0.95, N − 1) √(1 + 1/N)，其中 N − 1 = s⁴ / (sc⁴/(n − 2) + se⁴/(q − 1))。</translation>
    </message>
    <message>
        <source>The tabled correction for direction is added, and then that for the casting face, which is looked up with the R so corrected.</source>
        <translation>先按平均回弹值查表作角度修正，再按角度修正后的回弹值查表作浇筑面修正。</translation>
    </message>
    <message>
        <source>The curve f = a v^b R^c from three cores or more, leaning on 32 published studies.</source>
        <translation>由三个及以上芯样得出的曲线 f = a v^b R^c，并借鉴 32 项已发表的研究。</translation>
    </message>
    <message>
        <source>The curve f = a v^b R^c, fitted by least squares on logarithms.</source>
        <translation>曲线 f = a v^b R^c，取对数后用最小二乘法拟合。</translation>
    </message>
    <message>
        <source>The curve f = a v^b R^c, steadied by a penalty chosen on the training rows.</source>
        <translation>曲线 f = a v^b R^c，用在训练数据上选定的惩罚项使其稳定。</translation>
    </message>
    <message>
        <source>The curve of T/CECS 02-2020 for the 150 mm cube, not fitted: a yardstick for the others.</source>
        <translation>T/CECS 02-2020 的 150 mm 立方体测强曲线，不作拟合，用作对照。</translation>
    </message>
    <message>
        <source>The curve [[was typed in//is the agency&apos;s own]], and no cores back it.[[ {way}]]</source>
        <translation>该曲线为[[手工输入//检测单位自定]]，没有芯样验证。[[{way}]]</translation>
    </message>
    <message>
        <source>The design grade is not given.</source>
        <translation>未填写设计强度等级。</translation>
    </message>
    <message>
        <source>The direction corrections are those of JGJ/T 23-2011, linear between R 20, 30, 40 and 50. A top face adds ({top} − R)/10, and a bottom face takes off ({bottom} − R)/10.</source>
        <translation>角度修正值同 JGJ/T 23-2011，在 R 为 20、30、40、50 之间线性内插。浇筑表面加 ({top} − R)/10，底面减 ({bottom} − R)/10。</translation>
    </message>
    <message>
        <source>The error before includes any difference from the first model&apos;s specimen ({basis}).</source>
        <translation>校正前的误差包含与原模型试件（{basis}）的差异。</translation>
    </message>
    <message>
        <source>The face as it was cast. Type S, T or B, or press Space.</source>
        <translation>浇筑时的位置。按 S（侧面）、T（表面）、B（底面）或空格。</translation>
    </message>
    <message>
        <source>The [[few-cores ]]curve {curve}, from {n} cores and 32 published studies, gives</source>
        <translation>[[少芯样//拟合]]曲线 {curve}（由 {n} 个芯样和 32 项已发表的研究得出）</translation>
    </message>
    <message>
        <source>[[The few-cores model//A curve fitted to the cores]] gives</source>
        <translation>[[少芯样模型//按芯样拟合的曲线]]</translation>
    </message>
    <message>
        <source>The first model&apos;s strength times a correction for mix and age (mean {ratio:.2f})</source>
        <translation>原模型强度乘以随配合比和龄期变化的校正系数（平均 {ratio:.2f}）</translation>
    </message>
    <message>
        <source>The grade is for the {wanted}, and the model&apos;s strengths ({own}) must be multiplied to match it. Give a specimen factor from {low:g} to {high:g}: {usual}.</source>
        <translation>强度等级对应{wanted}，模型的强度（{own}）须乘以系数才能与之对应。请填写 {low:g}～{high:g} 的试件换算系数：{usual}。</translation>
    </message>
    <message>
        <source>The grade “{text}” is not understood. Write C30, C25/30, 30 MPa or 4000 psi.</source>
        <translation>无法识别强度等级“{text}”。请写成 C30、C25/30、30 MPa 或 4000 psi。</translation>
    </message>
    <message>
        <source>The hammer maker&apos;s correction for this direction, with its sign.</source>
        <translation>回弹仪厂家给出的该方向修正值，含正负号。</translation>
    </message>
    <message>
        <source>The [[imported//standard&apos;s]] table of R ({first} to {last}) by d, linear in R, valid from {span}</source>
        <translation>[[导入的//标准附录的]]换算表，R 为 {first}～{last}，按 d 查表、按 R 线性内插，适用于 {span}</translation>
    </message>
    <message>
        <source>The instrument&apos;s zero time. Type 0 if it is already removed.</source>
        <translation>仪器的声时初读数。已扣除则填 0。</translation>
    </message>
    <message>
        <source>The large point is the mix that is selected in the table</source>
        <translation>大圆点为表中选定的配合比</translation>
    </message>
    <message>
        <source>The last action failed unexpectedly: {error}

You can go on working. The details are in {log}</source>
        <translation>上一个操作意外失败：{error}

您可以继续工作。详情见 {log}</translation>
    </message>
    <message>
        <source>The latest changes to this table could not be saved. Leave them?</source>
        <translation>该数据表的最新更改未能保存。仍要离开吗？</translation>
    </message>
    <message>
        <source>The latest entries of this survey could not be saved. Leave them?</source>
        <translation>本项目最新录入的内容未能保存。仍要离开吗？</translation>
    </message>
    <message>
        <source>The library was not restored. {why}</source>
        <translation>资料库未能恢复。{why}</translation>
    </message>
    <message>
        <source>The lowest valid strength must be under the highest</source>
        <translation>适用强度下限须小于上限</translation>
    </message>
    <message>
        <source>The maker&apos;s correction: {figure:+}</source>
        <translation>厂家修正值：{figure:+}</translation>
    </message>
    <message>
        <source>The mean of many decision trees, with their shape chosen on the training rows.</source>
        <translation>许多决策树的平均，树的形状在训练数据上选定。</translation>
    </message>
    <message>
        <source>The median of at least 9 readings, as a whole number. The set is rejected if more than 20 % of them lie more than 25 % from the median.</source>
        <translation>取至少 9 个回弹值的中位数，修约为整数。若超过 20 % 的回弹值与中位数相差大于 25 %，该组作废。</translation>
    </message>
    <message>
        <source>The member is in no batch.</source>
        <translation>该构件不属于任何检测批。</translation>
    </message>
    <message>
        <source>The method below is trained and tested again for each value.</source>
        <translation>对每个取值重新训练并检验下面的方法。</translation>
    </message>
    <message>
        <source>The method {method} has no setting “{name}”. Its settings are: {all}</source>
        <translation>方法 {method} 没有设置项“{name}”。它的设置项有：{all}</translation>
    </message>
    <message>
        <source>The model has no tests like these conditions, whatever the mix: {conditions}.</source>
        <translation>无论何种配合比，模型都没有与以下条件相近的试验：{conditions}。</translation>
    </message>
    <message>
        <source>[[The model was not fitted to this survey&apos;s cores as they now stand//The curve was not fitted to this concrete&apos;s cores]], and on another concrete it can miss by a quarter.[[ Calibrate with cores, or state that it was made for this concrete.]]</source>
        <translation>该[[模型//曲线]]不是按本项目现有芯样拟合的，用于其他混凝土时误差可达四分之一。[[请用芯样建立专用测强曲线，或声明它是为本混凝土建立的。]]</translation>
    </message>
    <message>
        <source>The model was trained, but not saved.</source>
        <translation>模型已训练，但未保存。</translation>
    </message>
    <message>
        <source>The national curve, two power curves and a 2-5-1 network started at random and by PSO and GA; 78 % for training.</source>
        <translation>全国统一曲线、两条幂函数曲线，以及分别以随机、PSO、GA 初始化的 2-5-1 网络；78 % 用于训练。</translation>
    </message>
    <message>
        <source>The other inputs stay as typed.</source>
        <translation>其他输入保持不变。</translation>
    </message>
    <message>
        <source>The paper&apos;s data are not public, so its figures are for other data than yours.</source>
        <translation>该论文的数据未公开，其结果对应的不是您的数据。</translation>
    </message>
    <message>
        <source>The path is √(l1² + l2²), and v takes a further factor of {factor}.</source>
        <translation>测距为 √(l1² + l2²)，v 另乘以系数 {factor}。</translation>
    </message>
    <message>
        <source>The path is √(l1² + l2²), and v takes a further factor of {factor}. Each transducer is at least {least_leg} mm from the edge, and one distance is at most {ratio} times the other.</source>
        <translation>测距为 √(l1² + l2²)，v 另乘以系数 {factor}。换能器距构件边缘不小于 {least_leg} mm，且两个距离之比不大于 {ratio}。</translation>
    </message>
    <message>
        <source>The path is √(l1² + l2²), and v takes a further factor of {factor}. Each transducer is at least {least_leg} mm from the edge.</source>
        <translation>测距为 √(l1² + l2²)，v 另乘以系数 {factor}。换能器距构件边缘不小于 {least_leg} mm。</translation>
    </message>
    <message>
        <source>The plot as PNG or SVG, or its table as Excel or CSV.</source>
        <translation>图存为 PNG 或 SVG，表存为 Excel 或 CSV。</translation>
    </message>
    <message>
        <source>The published figures are for random rows of Yeh&apos;s table, which is the mix example.</source>
        <translation>文献值对应 Yeh 数据表（即配合比示例）的随机抽行。</translation>
    </message>
    <message>
        <source>The selected rows stay in the table, and are not trained on.</source>
        <translation>所选的行仍留在表中，但不参与训练。</translation>
    </message>
    <message>
        <source>The set is rejected: {why}[[. Test the zone again, or exclude it]]</source>
        <translation>该组作废：{why}[[。请重测该测区，或将其剔除]]</translation>
    </message>
    <message>
        <source>The simplest curve or network that does as well as any on tests that it has not seen.</source>
        <translation>在未参与训练的试验上不逊于其他方法的最简单的曲线或网络。</translation>
    </message>
    <message>
        <source>The specimen factor turns the model&apos;s strengths ({own}) into the grade&apos;s ({basis}).</source>
        <translation>试件换算系数把模型的强度（{own}）换算为强度等级的强度（{basis}）。</translation>
    </message>
    <message>
        <source>The standard gives no member strength. The lowest zone is shown.</source>
        <translation>该标准不给出构件强度。所示为测区强度换算值的最小值。</translation>
    </message>
    <message>
        <source>The survey now uses “{name}”.</source>
        <translation>本项目现采用“{name}”。</translation>
    </message>
    <message>
        <source>The survey would be over the limit of {limit:,} zones</source>
        <translation>检测项目将超过 {limit:,} 个测区的上限</translation>
    </message>
    <message>
        <source>The table has no ages</source>
        <translation>数据表没有龄期</translation>
    </message>
    <message>
        <source>The target of {mean:.1f} is beyond the model&apos;s experience, whatever your limits. The most that a mix like its tests reaches{chance} is about {best}. Ask for less, or cast stronger mixes, as “What to cast next” proposes.</source>
        <translation>无论限值如何，{mean:.1f} 的目标都超出模型的经验范围。与其试验相近的配合比{chance}最高约能达到 {best}。请降低要求，或按“下一步试配”的建议试配更高强度的配合比。</translation>
    </message>
    <message>
        <source>The tester states that it was made for this concrete.</source>
        <translation>检测人员声明该曲线是为本混凝土建立的。</translation>
    </message>
    <message>
        <source>The time at each spacing, with spaces between them.</source>
        <translation>各测距的声时，以空格分隔。</translation>
    </message>
    <message>
        <source>The usable tests, one a row, in the program&apos;s units.</source>
        <translation>可用的试验，每行一组，采用本程序的单位。</translation>
    </message>
    <message>
        <source>The way the hammer points. Type H, U or D, or press Space.</source>
        <translation>回弹仪的弹击方向。按 H（水平）、U（向上）、D（向下）或空格。</translation>
    </message>
    <message>
        <source>The work stopped because of an unexpected error.</source>
        <translation>因意外错误，工作已停止。</translation>
    </message>
    <message>
        <source>The zone&apos;s converted strength.</source>
        <translation>测区强度换算值。</translation>
    </message>
    <message>
        <source>The zone&apos;s pulse velocity.</source>
        <translation>测区声速。</translation>
    </message>
    <message>
        <source>The zone&apos;s rebound number, corrected for direction and face.</source>
        <translation>测区回弹值，已作角度和浇筑面修正。</translation>
    </message>
    <message>
        <source>Their times
µs</source>
        <translation>平测声时
µs</translation>
    </message>
    <message>
        <source>There are no readings to report.</source>
        <translation>没有可出报告的检测数据。</translation>
    </message>
    <message>
        <source>There are no strengths. {problem}.</source>
        <translation>没有强度结果。{problem}。</translation>
    </message>
    <message>
        <source>There is no backup, so a new library was started.</source>
        <translation>没有备份，已新建资料库。</translation>
    </message>
    <message>
        <source>These are the typical values. Change one to see its part</source>
        <translation>当前就是典型值。改动一项即可看到其贡献</translation>
    </message>
    <message>
        <source>These cores lie over 25 % from what the others show.[[ Check them, then mend them or mark their zones as checked// They are]]: {all}.</source>
        <translation>以下芯样与其余芯样反映的强度相差超过 25 %[[。请核对后更正，或将其测区标为已复核]]：{all}。</translation>
    </message>
    <message>
        <source>These have not been checked against the printed standard: {all}.[[ See “Rules to confirm”.]]</source>
        <translation>以下规定尚未与标准正式文本核对：{all}。[[见“待确认规定”。]]</translation>
    </message>
    <message>
        <source>These rules of {standard} were written down without the printed standard. Compare each with your own copy, and correct any figure that differs. You do this once for all your surveys. Until then, results that rest on a rule are indicative.</source>
        <translation>{standard} 的这些规定是在没有正式文本的情况下整理的。请逐条与您手中的标准核对，并更正不一致的数值。只需核对一次，适用于所有项目。核对之前，依据这些规定的结果仅供参考。</translation>
    </message>
    <message>
        <source>These tests did not improve it.</source>
        <translation>这些试验未能改善模型。</translation>
    </message>
    <message>
        <source>This is the file. Your edited “{name}” is under Kept tables.</source>
        <translation>这是原文件。您编辑过的“{name}”在“已存数据表”中。</translation>
    </message>
    <message>
        <source>This model does not keep its tests. Train it again to design mixes with it.</source>
        <translation>该模型未保留试验数据。请重新训练后再用于配合比设计。</translation>
    </message>
    <message>
        <source>This model does not keep its tests. Train it again to see this.</source>
        <translation>该模型未保留试验数据。重新训练后可查看此项。</translation>
    </message>
    <message>
        <source>This model:</source>
        <translation>该模型：</translation>
    </message>
    <message>
        <source>This survey&apos;s copy of {name}</source>
        <translation>本项目保存的 {name} 副本</translation>
    </message>
    <message>
        <source>Three or more, with spaces between them: 200 250 300 350.</source>
        <translation>三个及以上，以空格分隔：200 250 300 350。</translation>
    </message>
    <message>
        <source>Tick at least one method.</source>
        <translation>请至少勾选一种方法。</translation>
    </message>
    <message>
        <source>Tick methods and press Compare. All are tested on the same unseen rows.</source>
        <translation>勾选方法后点击“比较”。所有方法都用相同的验证数据检验。</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>时间 (s)</translation>
    </message>
    <message>
        <source>Times at the spacings</source>
        <translation>平测声时</translation>
    </message>
    <message>
        <source>Times its fair share</source>
        <translation>相对其样本占比的倍数</translation>
    </message>
    <message>
        <source>To (MPa)</source>
        <translation>至 (MPa)</translation>
    </message>
    <message>
        <source>To try a subset of your own, untick the inputs to leave out.</source>
        <translation>要尝试自己的输入组合，请取消勾选不用的输入。</translation>
    </message>
    <message>
        <source>Top face</source>
        <translation>浇筑表面</translation>
    </message>
    <message>
        <source>Top-to-bottom factor</source>
        <translation>顶底面对测修正系数</translation>
    </message>
    <message>
        <source>Top-to-bottom factor:</source>
        <translation>顶底面对测修正系数：</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Train a model</source>
        <translation>训练模型</translation>
    </message>
    <message>
        <source>Trained in {s:.1f} s and saved in Models as “{name}”.</source>
        <translation>训练用时 {s:.1f} 秒，已作为“{name}”保存到“模型”页。</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Training error: the search, then Levenberg-Marquardt</source>
        <translation>训练误差：先搜索，再用 Levenberg-Marquardt 法</translation>
    </message>
    <message>
        <source>Training range</source>
        <translation>训练范围</translation>
    </message>
    <message>
        <source>Training range: {span}</source>
        <translation>训练范围：{span}</translation>
    </message>
    <message>
        <source>Training ranges</source>
        <translation>训练范围</translation>
    </message>
    <message>
        <source>Training share in %</source>
        <translation>训练比例 (%)</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树的数量</translation>
    </message>
    <message>
        <source>Trial batch, {name}</source>
        <translation>试配单 {name}</translation>
    </message>
    <message>
        <source>Trial mixes</source>
        <translation>试配配合比</translation>
    </message>
    <message>
        <source>Try saving again</source>
        <translation>重试保存</translation>
    </message>
    <message>
        <source>Tube width</source>
        <translation>不敏感带宽度</translation>
    </message>
    <message>
        <source>Two members have the same name. Rename one of them first</source>
        <translation>有两个构件同名，请先重命名其中一个</translation>
    </message>
    <message>
        <source>Type a factor to convert these strengths, and press Enter.</source>
        <translation>输入换算这些强度的系数，然后按 Enter。</translation>
    </message>
    <message>
        <source>Type each zone&apos;s readings. The strength appears as you type, and every entry is saved. Add cores to calibrate the curve, and leave with a report to sign.</source>
        <translation>逐测区录入数据，强度随输随算，每项输入即时保存。添加芯样可建立专用测强曲线，离场时即有可签署的报告。</translation>
    </message>
    <message>
        <source>Type readings first.</source>
        <translation>请先录入检测数据。</translation>
    </message>
    <message>
        <source>[[Typed in//The agency&apos;s own curve]]</source>
        <translation>[[手工输入//自定测强曲线]]</translation>
    </message>
    <message>
        <source>Typed: f = a R^b 10^(c d)</source>
        <translation>手工输入：f = a R^b 10^(c d)</translation>
    </message>
    <message>
        <source>Typed: f = a v^b R^c</source>
        <translation>手工输入：f = a v^b R^c</translation>
    </message>
    <message>
        <source>Ultrasonic instrument</source>
        <translation>超声波检测仪</translation>
    </message>
    <message>
        <source>Uncorrected v (km/s)</source>
        <translation>修正前声速 (km/s)</translation>
    </message>
    <message>
        <source>Under the 5 % bound (%)</source>
        <translation>低于 5 % 下限 (%)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Uneven carbonation</source>
        <translation>碳化不均匀</translation>
    </message>
    <message>
        <source>Unknown, and filled with the training rows&apos; median: {shares} of the rows.</source>
        <translation>未知并以训练数据中位数填补的行所占比例：{shares}。</translation>
    </message>
    <message>
        <source>Unseen mixes</source>
        <translation>未参与训练的配合比</translation>
    </message>
    <message>
        <source>Unseen “{column}”</source>
        <translation>未参与训练的“{column}”</translation>
    </message>
    <message>
        <source>Upper (90 %)</source>
        <translation>上限 (90 %)</translation>
    </message>
    <message>
        <source>Usable cores: {n}. From 3, each zone has a statistical interval. From 8, a calibration can back a verdict.</source>
        <translation>可用芯样：{n} 个。3 个起，各测区有统计区间；8 个起，专用测强曲线可用于判定。</translation>
    </message>
    <message>
        <source>Use in &amp;Inspection</source>
        <translation>用于现场检测(&amp;I)</translation>
    </message>
    <message>
        <source>Use in I&amp;nspection</source>
        <translation>用于现场检测(&amp;N)</translation>
    </message>
    <message>
        <source>Used here</source>
        <translation>本项目用到</translation>
    </message>
    <message>
        <source>Valid range</source>
        <translation>适用范围</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Var&amp;y:</source>
        <translation>改变(&amp;Y)：</translation>
    </message>
    <message>
        <source>Variance</source>
        <translation>方差</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Volume (L/m³)</source>
        <translation>体积 (L/m³)</translation>
    </message>
    <message>
        <source>Wang: searched networks</source>
        <translation>Wang：智能搜索神经网络</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Water added or held back (kg)</source>
        <translation>增减的用水量 (kg)</translation>
    </message>
    <message>
        <source>Water/binder ratio</source>
        <translation>水胶比</translation>
    </message>
    <message>
        <source>Water/cement ratio</source>
        <translation>水灰比</translation>
    </message>
    <message>
        <source>Water/total mass</source>
        <translation>水/总质量</translation>
    </message>
    <message>
        <source>What each column holds</source>
        <translation>各列的内容</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>Where a member&apos;s depths span more than 2.0 mm, each zone is converted with its own depth.</source>
        <translation>构件碳化深度极差大于 2.0 mm 时，各测区按各自的碳化深度换算。</translation>
    </message>
    <message>
        <source>Where should I core next?</source>
        <translation>下一个芯样在哪里取？</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Why is zone {name} excluded? Its readings are kept, and the report gives the reason.
With no reason, the zone counts.</source>
        <translation>为何剔除测区 {name}？其数据会保留，报告中将注明原因。
不填原因则该测区照常计入。</translation>
    </message>
    <message>
        <source>With the tests</source>
        <translation>包含试验</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Within ±15 % (% of rows)</source>
        <translation>±15 % 以内 (占行数 %)</translation>
    </message>
    <message>
        <source>Without them</source>
        <translation>不包含</translation>
    </message>
    <message>
        <source>Without {n}</source>
        <translation>不含{n}</translation>
    </message>
    <message>
        <source>Word documents</source>
        <translation>Word 文档</translation>
    </message>
    <message>
        <source>Word report</source>
        <translation>Word 报告</translation>
    </message>
    <message>
        <source>Worked out for you</source>
        <translation>自动算出</translation>
    </message>
    <message>
        <source>Worked out from them: {all}</source>
        <translation>由此算出：{all}</translation>
    </message>
    <message>
        <source>Xu</source>
        <translation>Xu</translation>
    </message>
    <message>
        <source>Xu&apos;s formula</source>
        <translation>Xu 公式</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>You corrected this in another survey. Confirm it to apply that here.</source>
        <translation>您在另一个项目中更正过此项。确认后在本项目中生效。</translation>
    </message>
    <message>
        <source>Your library was damaged, and is set aside unchanged as {path}

{outcome}</source>
        <translation>资料库已损坏，现原样另存为 {path}

{outcome}</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>您的</translation>
    </message>
    <message>
        <source>Zhu: rebound and velocity</source>
        <translation>Zhu：回弹值与声速</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>测区</translation>
    </message>
    <message>
        <source>Zone {name}</source>
        <translation>测区 {name}</translation>
    </message>
    <message>
        <source>Zone {name}: {words}</source>
        <translation>测区 {name}：{words}</translation>
    </message>
    <message>
        <source>Zone {n}</source>
        <translation>测区 {n}</translation>
    </message>
    <message>
        <source>Zone {n}, cored</source>
        <translation>测区 {n}（已取芯）</translation>
    </message>
    <message>
        <source>Zone {zone} is excluded: {why}</source>
        <translation>测区 {zone} 已剔除：{why}</translation>
    </message>
    <message>
        <source>Zone {zone} was queried, and the tester has checked its readings.</source>
        <translation>测区 {zone} 的数据曾被提示存疑，检测人员已复核。</translation>
    </message>
    <message>
        <source>Zone&apos;s strength (MPa)</source>
        <translation>测区强度换算值 (MPa)</translation>
    </message>
    <message>
        <source>Zone: estimate (5 % bound to 95 % bound)</source>
        <translation>测区：估计值（5 % 下限～95 % 上限）</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>测区</translation>
    </message>
    <message>
        <source>a 1:1 core is stronger than a 2:1 core, so {factor} cannot be the factor</source>
        <translation>高径比 1:1 芯样的强度高于 2:1 芯样，系数不可能是 {factor}</translation>
    </message>
    <message>
        <source>a direct path from top to bottom needs the top-to-bottom factor</source>
        <translation>顶底面对测需要顶底面对测修正系数</translation>
    </message>
    <message>
        <source>a line needs {least} spacings or more, each with its own time, longer than t0; there are {spacings} spacings and {times} times</source>
        <translation>回归需要至少 {least} 个测距，且各有大于 t0 的声时；现有 {spacings} 个测距、{times} 个声时</translation>
    </message>
    <message>
        <source>a mean relative error of {project_mean} % and a relative standard error of {project_standard} %, and a regional curve {regional_mean} % and {regional_standard} %.</source>
        <translation>专用测强曲线的平均相对误差不大于 {project_mean} %、相对标准差不大于 {project_standard} %，地区测强曲线分别不大于 {regional_mean} % 和 {regional_standard} %。</translation>
    </message>
    <message>
        <source>a quotation mark is never closed</source>
        <translation>有一个引号没有闭合</translation>
    </message>
    <message>
        <source>a relative standard error, √(Σ(measured/predicted − 1)²/n), of {project_standard} %, and a regional curve {regional_standard} %.</source>
        <translation>专用测强曲线的相对标准差 √(Σ(实测值/换算值 − 1)²/n) 不大于 {project_standard} %，地区测强曲线不大于 {regional_standard} %。</translation>
    </message>
    <message>
        <source>a surface path needs a reference member&apos;s two velocities</source>
        <translation>平测需要参照构件的两个声速</translation>
    </message>
    <message>
        <source>a zone is off the curve[[; take a core there]]</source>
        <translation>有测区超出测强曲线范围[[，请在该处钻芯]]</translation>
    </message>
    <message>
        <source>a {shape} core needs [[your//a]] factor to the {basis}</source>
        <translation>{shape} 芯样需要[[您给出]]换算为{basis}的系数</translation>
    </message>
    <message>
        <source>above the [[model&apos;s//curve&apos;s]] range</source>
        <translation>高于[[模型//曲线]]范围</translation>
    </message>
    <message>
        <source>absolute</source>
        <translation>绝对误差</translation>
    </message>
    <message>
        <source>adapting “{name}” needs a column for: {all}</source>
        <translation>校正“{name}”需要以下各列：{all}</translation>
    </message>
    <message>
        <source>an earlier row gives this member “{text}”</source>
        <translation>前面的行给该构件填的是“{text}”</translation>
    </message>
    <message>
        <source>and from</source>
        <translation>龄期</translation>
    </message>
    <message>
        <source>as an input, this gives the strength away and flatters the model</source>
        <translation>作为输入会泄露强度，使模型显得过于准确</translation>
    </message>
    <message>
        <source>as found</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>at the age of the model&apos;s tests</source>
        <translation>模型试验的龄期</translation>
    </message>
    <message>
        <source>at {age:g} days</source>
        <translation>{age:g} 天</translation>
    </message>
    <message>
        <source>bayesian</source>
        <translation>贝叶斯</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>较差</translation>
    </message>
    <message>
        <source>below the [[model&apos;s//curve&apos;s]] range</source>
        <translation>低于[[模型//曲线]]范围</translation>
    </message>
    <message>
        <source>best</source>
        <translation>最佳</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>底面</translation>
    </message>
    <message>
        <source>cells</source>
        <translation>个单元格</translation>
    </message>
    <message>
        <source>choose one of: {all}</source>
        <translation>请选择以下之一：{all}</translation>
    </message>
    <message>
        <source>column “{column}”</source>
        <translation>“{column}”列</translation>
    </message>
    <message>
        <source>columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>commonly about {factor}</source>
        <translation>通常约为 {factor}</translation>
    </message>
    <message>
        <source>corner</source>
        <translation>角测</translation>
    </message>
    <message>
        <source>day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>direct</source>
        <translation>对测</translation>
    </message>
    <message>
        <source>down 30</source>
        <translation>向下 30°</translation>
    </message>
    <message>
        <source>down 45</source>
        <translation>向下 45°</translation>
    </message>
    <message>
        <source>down 60</source>
        <translation>向下 60°</translation>
    </message>
    <message>
        <source>down 90</source>
        <translation>向下 90°</translation>
    </message>
    <message>
        <source>each value is in range, but no test had such a combination</source>
        <translation>各值都在范围内，但没有试验用过这样的组合</translation>
    </message>
    <message>
        <source>every strength is under 15 MPa. Are they in ksi?</source>
        <translation>所有强度都低于 15 MPa。单位是否为 ksi？</translation>
    </message>
    <message>
        <source>every zone is above the curve&apos;s range</source>
        <translation>所有测区都高于测强曲线范围</translation>
    </message>
    <message>
        <source>excluded</source>
        <translation>已剔除</translation>
    </message>
    <message>
        <source>excluded: {why}</source>
        <translation>已剔除：{why}</translation>
    </message>
    <message>
        <source>f = {a} v^{b} R^{c}, valid from {low} to {high} MPa and from {youngest} to {oldest} days.</source>
        <translation>f = {a} v^{b} R^{c}，适用于 {low}～{high} MPa、龄期 {youngest}～{oldest} 天。</translation>
    </message>
    <message>
        <source>f = {formula}{age}, with w = water/cement and r = the recycled share, 0 to 1</source>
        <translation>f = {formula}{age}，其中 w 为水灰比，r 为再生骨料取代率（0～1）</translation>
    </message>
    <message>
        <source>f = {f}, valid from {span}</source>
        <translation>f = {f}，适用于 {span}</translation>
    </message>
    <message>
        <source>f = {line.intercept} + {line.slope} {x}, from {n} cores, valid from {span}</source>
        <translation>f = {line.intercept} + {line.slope} {x}，由 {n} 个芯样得出，适用于 {span}</translation>
    </message>
    <message>
        <source>fraction</source>
        <translation>小数比例</translation>
    </message>
    <message>
        <source>fraction of binder</source>
        <translation>占胶材比例</translation>
    </message>
    <message>
        <source>from 60 MPa ×</source>
        <translation>60 MPa 及以上 ×</translation>
    </message>
    <message>
        <source>g/cm³</source>
        <translation>g/cm³</translation>
    </message>
    <message>
        <source>give at most {most} values</source>
        <translation>最多填写 {most} 个值</translation>
    </message>
    <message>
        <source>give the reason for excluding the zone, not “{text}”</source>
        <translation>请填写剔除该测区的原因，而不是“{text}”</translation>
    </message>
    <message>
        <source>horizontal</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>hours</source>
        <translation>小时</translation>
    </message>
    <message>
        <source>it has none of the open table&apos;s columns</source>
        <translation>其中没有当前数据表的任何一列</translation>
    </message>
    <message>
        <source>it is {ratio:.2f} diameters long, which is neither a 1:1 nor a 2:1 core</source>
        <translation>高径比为 {ratio:.2f}，既非 1:1 也非 2:1</translation>
    </message>
    <message>
        <source>it takes {least} tested members, and there are {tested}</source>
        <translation>至少需要检测 {least} 个构件，现有 {tested} 个</translation>
    </message>
    <message>
        <source>it takes {least} valid cores, and there are {n}</source>
        <translation>需要 {least} 个有效芯样，现有 {n} 个</translation>
    </message>
    <message>
        <source>its cells do not line up with the headers</source>
        <translation>该行的单元格与表头对不上</translation>
    </message>
    <message>
        <source>its diameter is outside {span[0]} to {span[1]} mm</source>
        <translation>直径不在 {span[0]}～{span[1]} mm 范围内</translation>
    </message>
    <message>
        <source>its strength falls somewhere as a reading rises</source>
        <translation>读数增大时强度在某处反而下降</translation>
    </message>
    <message>
        <source>its zone has no result</source>
        <translation>所在测区没有结果</translation>
    </message>
    <message>
        <source>its zone is excluded</source>
        <translation>所在测区已剔除</translation>
    </message>
    <message>
        <source>its zone is off the curve</source>
        <translation>所在测区超出测强曲线范围</translation>
    </message>
    <message>
        <source>its {parameters} parameters need {least} cores, and there are {cores}</source>
        <translation>{parameters} 个参数需要 {least} 个芯样，现有 {cores} 个</translation>
    </message>
    <message>
        <source>kgf/cm²</source>
        <translation>kgf/cm²</translation>
    </message>
    <message>
        <source>l1 or l
mm</source>
        <translation>l1 或 l
mm</translation>
    </message>
    <message>
        <source>least</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>log</source>
        <translation>对数</translation>
    </message>
    <message>
        <source>logsig</source>
        <translation>对数 S 型</translation>
    </message>
    <message>
        <source>marked as not valid</source>
        <translation>已标为无效</translation>
    </message>
    <message>
        <source>member</source>
        <translation>构件</translation>
    </message>
    <message>
        <source>min(m − k max(s, 0.08 m), lowest + M) = min({m} − {k} × {s}, {lowest} + {margin})</source>
        <translation>min(m − k max(s, 0.08 m), 最小值 + M) = min({m} − {k} × {s}, {lowest} + {margin})</translation>
    </message>
    <message>
        <source>mix</source>
        <translation>配合比</translation>
    </message>
    <message>
        <source>mixes</source>
        <translation>配合比</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>most</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>most mixes fill about {v:.2f} m³. Is an ingredient unmatched, or not in kg/m³?</source>
        <translation>多数配合比的体积约为 {v:.2f} m³。是否有材料未匹配，或单位不是 kg/m³？</translation>
    </message>
    <message>
        <source>most of this column is not possible in {unit}</source>
        <translation>该列多数数值按 {unit} 不合理</translation>
    </message>
    <message>
        <source>mse</source>
        <translation>均方误差</translation>
    </message>
    <message>
        <source>name another specimen, such as “cylinder 150”</source>
        <translation>请指定另一种试件，如“cylinder 150”</translation>
    </message>
    <message>
        <source>near 1</source>
        <translation>接近 1</translation>
    </message>
    <message>
        <source>neff = {n}, so k = {k}</source>
        <translation>neff = {n}，故 k = {k}</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>no column is matched to an input, such as cement, age or rebound</source>
        <translation>没有任何一列匹配为输入，如水泥、龄期或回弹值</translation>
    </message>
    <message>
        <source>no record</source>
        <translation>无统计</translation>
    </message>
    <message>
        <source>no sheet with data is named “{name}”. The sheets are: {names}</source>
        <translation>没有名为“{name}”且含数据的工作表。现有的工作表：{names}</translation>
    </message>
    <message>
        <source>no single column is named “{name}”. The columns are: {headers}</source>
        <translation>找不到唯一名为“{name}”的列。现有的列：{headers}</translation>
    </message>
    <message>
        <source>no zone has a strength</source>
        <translation>没有任何测区得出强度</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未注明</translation>
    </message>
    <message>
        <source>not used as an input, because it follows from the masses</source>
        <translation>可由材料用量算出，未用作输入</translation>
    </message>
    <message>
        <source>not used as an input, because it is empty</source>
        <translation>该列为空，未用作输入</translation>
    </message>
    <message>
        <source>not used as an input, because none of its cells holds a usable number</source>
        <translation>该列没有可用的数值，未用作输入</translation>
    </message>
    <message>
        <source>not used: a share of the binder needs the cement&apos;s mass</source>
        <translation>未使用：按胶凝材料的百分比换算需要水泥用量</translation>
    </message>
    <message>
        <source>not used: it looks like “{quantity}”, but “{remark}” is not one of its units. Match it and choose its unit, or make it an extra input to use it as it is</source>
        <translation>未使用：看起来是“{quantity}”，但“{remark}”不是它的单位。请手动匹配并选择单位，或设为附加输入按原值使用</translation>
    </message>
    <message>
        <source>not used: it may be in kg/m³ or in %. Match it and choose its unit</source>
        <translation>未使用：单位可能是 kg/m³，也可能是 %。请手动匹配并选择单位</translation>
    </message>
    <message>
        <source>not used: {why}</source>
        <translation>未采用：{why}</translation>
    </message>
    <message>
        <source>not used; as an input, it would give the strength away</source>
        <translation>未使用；若作为输入会泄露强度</translation>
    </message>
    <message>
        <source>one location has only its own lower bound</source>
        <translation>单个测点只有其自身的下限</translation>
    </message>
    <message>
        <source>one of the member&apos;s surface zones needs spacings and their times</source>
        <translation>该构件须有一个平测测区填写测距及其声时</translation>
    </message>
    <message>
        <source>one specimen is over 15 % from the middle value, so the middle is taken</source>
        <translation>一个试件与中间值之差超过 15 %，取中间值</translation>
    </message>
    <message>
        <source>only a model of mixes can be adapted, and only with tests of mixes</source>
        <translation>只有配合比模型可以校正，且只能用配合比试验校正</translation>
    </message>
    <message>
        <source>only tables with headers can be joined</source>
        <translation>只有带表头的数据表才能合并</translation>
    </message>
    <message>
        <source>only the sheet “{name}” is read. These also hold tables: {others}</source>
        <translation>只读取了工作表“{name}”。以下工作表也有数据表：{others}</translation>
    </message>
    <message>
        <source>only {value}</source>
        <translation>仅 {value}</translation>
    </message>
    <message>
        <source>opened under {title}, which these readings fit; check the standard</source>
        <translation>这些数据符合 {title}，已按其打开；请核对所用标准</translation>
    </message>
    <message>
        <source>outside</source>
        <translation>超范围</translation>
    </message>
    <message>
        <source>outside the [[model&apos;s//curve&apos;s]] range</source>
        <translation>超出[[模型//曲线]]范围</translation>
    </message>
    <message>
        <source>path</source>
        <translation>测距</translation>
    </message>
    <message>
        <source>project</source>
        <translation>专用</translation>
    </message>
    <message>
        <source>read as a share of all the binder, and converted to kg/m³</source>
        <translation>按占胶凝材料总量的比例读取，已换算为 kg/m³</translation>
    </message>
    <message>
        <source>read as {unit}, although the header says “{remark}”</source>
        <translation>按 {unit} 读取，但表头写的是“{remark}”</translation>
    </message>
    <message>
        <source>regional</source>
        <translation>地区</translation>
    </message>
    <message>
        <source>results of the {specimen} ({count}) are converted to the 150 mm cube × {factor:g}{ending}</source>
        <translation>{specimen}的结果（{count} 个）已 × {factor:g} 换算为 150 mm 立方体{ending}</translation>
    </message>
    <message>
        <source>rmse</source>
        <translation>均方根误差</translation>
    </message>
    <message>
        <source>row {n} begins a table with other headers; copy it and append it</source>
        <translation>从第 {n} 行起是表头不同的另一张表，请复制后追加</translation>
    </message>
    <message>
        <source>row {row}</source>
        <translation>第 {row} 行</translation>
    </message>
    <message>
        <source>row {row} ({measured:.1f}, predicted {predicted:.1f})</source>
        <translation>第 {row} 行（{measured:.1f}，预测 {predicted:.1f}）</translation>
    </message>
    <message>
        <source>rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>s is {s}, over the {limit} allowed at a mean of {m}[[. Judge each member alone]]</source>
        <translation>s 为 {s}，超过平均值为 {m} 时允许的 {limit}[[。请按单个构件评定]]</translation>
    </message>
    <message>
        <source>side</source>
        <translation>侧面</translation>
    </message>
    <message>
        <source>specimen as in the training data</source>
        <translation>试件同训练数据</translation>
    </message>
    <message>
        <source>still needed: {names}{hint}</source>
        <translation>尚缺：{names}{hint}</translation>
    </message>
    <message>
        <source>subsets go with the sweep of inputs</source>
        <translation>子集只用于输入组合扫描</translation>
    </message>
    <message>
        <source>such as {grade}</source>
        <translation>如 {grade}</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>平测</translation>
    </message>
    <message>
        <source>survey</source>
        <translation>检测项目</translation>
    </message>
    <message>
        <source>tansig</source>
        <translation>双曲正切</translation>
    </message>
    <message>
        <source>testing a model needs at least {least} different {what}, and the usable rows have {count}. Add tests, or hold out single rows instead</source>
        <translation>检验模型至少需要 {least} 个不同的{what}，而可用的行只有 {count} 个。请补充试验，或改为按行留出</translation>
    </message>
    <message>
        <source>the age column differs from the ages in the headers, which are used</source>
        <translation>龄期列与表头中的龄期不同，现采用表头</translation>
    </message>
    <message>
        <source>the binder, of which this is a share, is not known</source>
        <translation>胶凝材料总量未知，无法按掺量换算</translation>
    </message>
    <message>
        <source>the cell is blank</source>
        <translation>单元格为空</translation>
    </message>
    <message>
        <source>the cell is blank (type 0 or a dash, or say that blanks mean none)</source>
        <translation>单元格为空（未使用请填 0 或短横线，或勾选空白视为未使用）</translation>
    </message>
    <message>
        <source>the cores of “{survey}”</source>
        <translation>“{survey}”的芯样</translation>
    </message>
    <message>
        <source>the correction is usually negative upward and positive downward[[; check its sign]]</source>
        <translation>修正值通常向上为负、向下为正[[，请核对正负号]]</translation>
    </message>
    <message>
        <source>the cylinder&apos;s strength comes first</source>
        <translation>圆柱体强度应写在前面</translation>
    </message>
    <message>
        <source>the dates give an age of {days} days, which is not possible</source>
        <translation>按日期算得龄期为 {days} 天，不合理</translation>
    </message>
    <message>
        <source>the dates give {days:g} days</source>
        <translation>按日期应为 {days:g} 天</translation>
    </message>
    <message>
        <source>the depths span over 2.0 mm, so every zone needs its own</source>
        <translation>碳化深度极差大于 2.0 mm，每个测区都须单独测量</translation>
    </message>
    <message>
        <source>the file cannot be opened ({reason})</source>
        <translation>无法打开文件（{reason}）</translation>
    </message>
    <message>
        <source>the file cannot be saved ({reason}). Close it in any other program, or choose another place</source>
        <translation>无法保存文件（{reason}）。请在其他程序中关闭它，或另选位置</translation>
    </message>
    <message>
        <source>the file is over the limit of {limit} MB</source>
        <translation>文件超过 {limit} MB 的上限</translation>
    </message>
    <message>
        <source>the header says {age:g} days, but the age column differs and is used</source>
        <translation>表头写的是 {age:g} 天，但龄期列与之不同，现采用龄期列</translation>
    </message>
    <message>
        <source>the impact direction and the casting face are both needed</source>
        <translation>弹击方向和浇筑面都须填写</translation>
    </message>
    <message>
        <source>the impact direction is needed</source>
        <translation>须填写弹击方向</translation>
    </message>
    <message>
        <source>the kept table is damaged</source>
        <translation>已存数据表已损坏</translation>
    </message>
    <message>
        <source>the least is above the most</source>
        <translation>下限大于上限</translation>
    </message>
    <message>
        <source>the least test error</source>
        <translation>测试误差最小</translation>
    </message>
    <message>
        <source>the library cannot be read or saved ({reason})</source>
        <translation>无法读取或保存资料库（{reason}）</translation>
    </message>
    <message>
        <source>the library was saved by a newer Concrete Desktop (version {version}); update the program to open it</source>
        <translation>资料库由更新版本的 Concrete Desktop 保存（版本 {version}），请升级程序后再打开</translation>
    </message>
    <message>
        <source>the lowest location</source>
        <translation>最低的测点</translation>
    </message>
    <message>
        <source>the lowest zone</source>
        <translation>测区强度换算值的最小值</translation>
    </message>
    <message>
        <source>the lowest zone, because a zone is above the curve&apos;s range</source>
        <translation>测区强度换算值的最小值（有测区高于测强曲线范围）</translation>
    </message>
    <message>
        <source>the lowest zone, because there are under 10</source>
        <translation>测区强度换算值的最小值（测区少于 10 个）</translation>
    </message>
    <message>
        <source>the masses fill about {volume:.2f} m³, and should fill one</source>
        <translation>各材料合计约 {volume:.2f} m³，应为 1 m³</translation>
    </message>
    <message>
        <source>the member has no name</source>
        <translation>构件没有名称</translation>
    </message>
    <message>
        <source>the member needs a carbonation depth (0 if there is none)</source>
        <translation>该构件需要碳化深度（无碳化填 0）</translation>
    </message>
    <message>
        <source>the [[model//curve]] falls as readings rise</source>
        <translation>读数增大时[[模型//换算]]强度反而下降</translation>
    </message>
    <message>
        <source>the model needs columns that were not found: {all}</source>
        <translation>找不到模型需要的列：{all}</translation>
    </message>
    <message>
        <source>the model no longer gives the results it was saved with</source>
        <translation>模型给出的结果与保存时不一致</translation>
    </message>
    <message>
        <source>the name must end in .csv or .xlsx</source>
        <translation>文件名须以 .csv 或 .xlsx 结尾</translation>
    </message>
    <message>
        <source>the name must end in .pdf</source>
        <translation>文件名须以 .pdf 结尾</translation>
    </message>
    <message>
        <source>the name must end in .pdf, .docx or .xlsx</source>
        <translation>文件名须以 .pdf、.docx 或 .xlsx 结尾</translation>
    </message>
    <message>
        <source>the number of members in the whole batch is not given</source>
        <translation>未填写检测批的构件总数</translation>
    </message>
    <message>
        <source>the open table has this in {unit}</source>
        <translation>当前数据表中此列的单位是 {unit}</translation>
    </message>
    <message>
        <source>the path type and the casting face are both needed</source>
        <translation>测试方式和浇筑面都须填写</translation>
    </message>
    <message>
        <source>the row has more cells than the zone has entries from there on</source>
        <translation>该行的单元格多于测区从此处起的项目数</translation>
    </message>
    <message>
        <source>the row has more cells than there are headers; look for a stray “{separator}”</source>
        <translation>该行的单元格比表头多，请检查是否多了“{separator}”</translation>
    </message>
    <message>
        <source>the set is incomplete</source>
        <translation>该组试件不全</translation>
    </message>
    <message>
        <source>the set is void: two specimens are over 15 % from the middle value</source>
        <translation>该组无效：两个试件与中间值之差均超过 15 %</translation>
    </message>
    <message>
        <source>the spacings and times give {b:.2f} km/s, which is not possible in concrete</source>
        <translation>由测距和声时得 {b:.2f} km/s，声速异常</translation>
    </message>
    <message>
        <source>the strength must not rise with the depth</source>
        <translation>强度不应随碳化深度增大</translation>
    </message>
    <message>
        <source>the strength must rise steadily from the row above; check both</source>
        <translation>强度须比上一行平稳增大，请核对这两行</translation>
    </message>
    <message>
        <source>the surface velocity is multiplied by {ratio}, which is unusual[[; check its sources]]</source>
        <translation>平测声速乘以 {ratio}，该值不常见[[，请核对其来源]]</translation>
    </message>
    <message>
        <source>the survey is over the limit of {limit:,} zones</source>
        <translation>检测项目超过 {limit:,} 个测区的上限</translation>
    </message>
    <message>
        <source>the table cannot give: {names}</source>
        <translation>数据表无法提供：{names}</translation>
    </message>
    <message>
        <source>the table has no mix proportions to hold out</source>
        <translation>数据表没有可留出的配合比</translation>
    </message>
    <message>
        <source>the table is over the limit of {limit:,} zones</source>
        <translation>数据表超过 {limit:,} 个测区的上限</translation>
    </message>
    <message>
        <source>the table is over the limit of {limit:,} {what}. Split it, or delete any stray far cell</source>
        <translation>数据表超过 {limit:,} {what}的上限。请拆分，或删除远处多余的单元格</translation>
    </message>
    <message>
        <source>the table needs a column of R, then one for each depth from 0 to 6 mm in steps of 0.5, and 2 to {most:,} rows</source>
        <translation>换算表需要一列 R，再按碳化深度 0～6 mm 每 0.5 mm 一列，共 2～{most:,} 行</translation>
    </message>
    <message>
        <source>the time at {spacing} mm lies over 5 % off the line[[; check it]]</source>
        <translation>测距 {spacing} mm 处的声时偏离回归直线超过 5 %[[，请核对]]</translation>
    </message>
    <message>
        <source>the workbook is damaged, protected by a password, or not a spreadsheet</source>
        <translation>工作簿已损坏、设有密码，或不是电子表格</translation>
    </message>
    <message>
        <source>the zones scatter too widely</source>
        <translation>各测区离散性过大</translation>
    </message>
    <message>
        <source>the {title} is over the limit of {mb} MB unpacked</source>
        <translation>{title}解压后超过 {mb} MB 的上限</translation>
    </message>
    <message>
        <source>the {title} was changed after it was saved</source>
        <translation>该{title}在保存后被改动过</translation>
    </message>
    <message>
        <source>the {title} was saved by a newer Concrete Desktop (format {version}); update the program to open it</source>
        <translation>该{title}由更新版本的 Concrete Desktop 保存（格式 {version}），请升级程序后再打开</translation>
    </message>
    <message>
        <source>there are no rows of data</source>
        <translation>没有数据行</translation>
    </message>
    <message>
        <source>there are no rows of readings</source>
        <translation>没有检测数据行</translation>
    </message>
    <message>
        <source>there is no column for {quantity}, so every row is predicted at {value}, the only value that the model has seen</source>
        <translation>没有{quantity}列，所有行都按 {value} 预测，这是模型见过的唯一取值</translation>
    </message>
    <message>
        <source>there is no t0 column, so the times are taken as corrected</source>
        <translation>没有 t0 列，声时按已扣除初读数处理</translation>
    </message>
    <message>
        <source>these columns are not used: {all}</source>
        <translation>以下各列未使用：{all}</translation>
    </message>
    <message>
        <source>these columns were not found: {names}</source>
        <translation>找不到以下各列：{names}</translation>
    </message>
    <message>
        <source>these tests do not show strength rising steadily with {quantity}, so the curve would mislead. Add tests over a wider range, or ignore that column</source>
        <translation>这些试验未显示强度随{quantity}稳定增大，曲线会产生误导。请在更大范围内补充试验，或不使用该列</translation>
    </message>
    <message>
        <source>these tests show strength falling as the readings rise. Check them for slips</source>
        <translation>这些试验中读数增大而强度下降。请检查其中是否有笔误</translation>
    </message>
    <message>
        <source>this is a result, which is not known until a mix is made</source>
        <translation>这是试验结果，拌制之前无从得知</translation>
    </message>
    <message>
        <source>this is not a Concrete Desktop library, or the file is damaged</source>
        <translation>这不是 Concrete Desktop 资料库，或文件已损坏</translation>
    </message>
    <message>
        <source>this is not a Concrete Desktop {title}, or the file is damaged</source>
        <translation>这不是 Concrete Desktop {title}文件，或文件已损坏</translation>
    </message>
    <message>
        <source>this is not a table in a known encoding; save it as xlsx or CSV</source>
        <translation>这不是已知编码的数据表，请另存为 xlsx 或 CSV</translation>
    </message>
    <message>
        <source>this is not a test</source>
        <translation>这不是试验数据</translation>
    </message>
    <message>
        <source>this is not the mean of the specimens, which are used</source>
        <translation>此值不是各试件的平均值，现采用试件值</translation>
    </message>
    <message>
        <source>this is too little for kg/m³. Is the column a fraction of the binder?</source>
        <translation>按 kg/m³ 计过小。该列是否为占胶凝材料的比例（小数）？</translation>
    </message>
    <message>
        <source>this repeats row {row}</source>
        <translation>与第 {row} 行重复</translation>
    </message>
    <message>
        <source>this says that the test is void. Exclude it if so</source>
        <translation>此处注明该试验作废。如确实如此，请剔除该行</translation>
    </message>
    <message>
        <source>this share of the binder gives no possible mass</source>
        <translation>按此掺量算不出合理的用量</translation>
    </message>
    <message>
        <source>this study needs a table of mixes</source>
        <translation>该研究需要配合比数据表</translation>
    </message>
    <message>
        <source>this study needs a table of mixes with recycled aggregate</source>
        <translation>该研究需要含再生骨料的配合比数据表</translation>
    </message>
    <message>
        <source>this study needs a table of rebound numbers and velocities</source>
        <translation>该研究需要回弹值和声速数据表</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>相当</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>too few cores</source>
        <translation>芯样不足</translation>
    </message>
    <message>
        <source>too few locations</source>
        <translation>测点不足</translation>
    </message>
    <message>
        <source>top</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>top to bottom</source>
        <translation>顶底面对测</translation>
    </message>
    <message>
        <source>training R² about 0.88</source>
        <translation>训练 R² 约 0.88</translation>
    </message>
    <message>
        <source>training R² over 0.9</source>
        <translation>训练 R² 大于 0.9</translation>
    </message>
    <message>
        <source>unexpected error: {error!r}</source>
        <translation>意外错误：{error!r}</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>unknown in {count:,} of {rows:,} rows, which take the median of the training rows</source>
        <translation>{rows:,} 行中有 {count:,} 行未知，取训练数据的中位数</translation>
    </message>
    <message>
        <source>up 30</source>
        <translation>向上 30°</translation>
    </message>
    <message>
        <source>up 45</source>
        <translation>向上 45°</translation>
    </message>
    <message>
        <source>up 60</source>
        <translation>向上 60°</translation>
    </message>
    <message>
        <source>up 90</source>
        <translation>向上 90°</translation>
    </message>
    <message>
        <source>v is unusually high for concrete[[; check t0 and the lengths]]</source>
        <translation>v 对混凝土而言偏高[[，请核对 t0 和测距]]</translation>
    </message>
    <message>
        <source>valid from</source>
        <translation>适用于</translation>
    </message>
    <message>
        <source>values of “{c}”</source>
        <translation>“{c}”取值</translation>
    </message>
    <message>
        <source>water/binder is {ratio:.2f}. Is a mass in another unit?</source>
        <translation>水胶比为 {ratio:.2f}。是否有用量用了别的单位？</translation>
    </message>
    <message>
        <source>weeks</source>
        <translation>周</translation>
    </message>
    <message>
        <source>year first</source>
        <translation>年在前</translation>
    </message>
    <message>
        <source>years</source>
        <translation>年</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>you have excluded this row</source>
        <translation>您已剔除此行</translation>
    </message>
    <message>
        <source>zone {name}</source>
        <translation>测区 {name}</translation>
    </message>
    <message>
        <source>{age}d strength {n} (MPa)</source>
        <translation>{age}d强度 {n} (MPa)</translation>
    </message>
    <message>
        <source>{a} disagrees with the masses, which give {b}</source>
        <translation>{a} 与材料用量不符，按用量应为 {b}</translation>
    </message>
    <message>
        <source>{b.low:.1f} to {b.high:.1f}</source>
        <translation>{b.low:.1f}～{b.high:.1f}</translation>
    </message>
    <message>
        <source>{b.within:.0f} % at {span:.0f}</source>
        <translation>{span:.0f} 为 {b.within:.0f} %</translation>
    </message>
    <message>
        <source>{cause}[[. If a rebound reading was missed or doubled, check the last one too]]</source>
        <translation>{cause}[[。如有回弹值漏输或重输，也请核对最后一个]]</translation>
    </message>
    <message>
        <source>{cause}. Is the column in {units}?</source>
        <translation>{cause}。该列的单位是否为 {units}？</translation>
    </message>
    <message>
        <source>{chance:.0f} % or more</source>
        <translation>不低于 {chance:.0f} %</translation>
    </message>
    <message>
        <source>{counted} of {begun}</source>
        <translation>{counted}/{begun}</translation>
    </message>
    <message>
        <source>{count} of the {all} tie on unseen data: their ± ranges overlap. The least error is {rmse:.2f} ± {spread:.2f} MPa, of “{best}”.</source>
        <translation>{all} 个中有 {count} 个在验证数据上不分高下：其 ± 范围重叠。最小误差为“{best}”的 {rmse:.2f} ± {spread:.2f} MPa。</translation>
    </message>
    <message>
        <source>{count} support vectors, cost {cost:g}, gamma {gamma:.3g}</source>
        <translation>{count} 个支持向量，惩罚系数 {cost:g}，γ {gamma:.3g}</translation>
    </message>
    <message>
        <source>{curve}, corrected by the cores</source>
        <translation>{curve}（经芯样修正）</translation>
    </message>
    <message>
        <source>{curve}; corrected by the cores</source>
        <translation>{curve}；经芯样修正</translation>
    </message>
    <message>
        <source>{date}  ·  Data fingerprint {code}  ·  Concrete Desktop {version}</source>
        <translation>{date}  ·  数据指纹 {code}  ·  Concrete Desktop {version}</translation>
    </message>
    <message>
        <source>{e.quantity.title} (typical {e.typical:.4g})</source>
        <translation>{e.quantity.title}（典型值 {e.typical:.4g}）</translation>
    </message>
    <message>
        <source>{face} face</source>
        <translation>浇筑{face}</translation>
    </message>
    <message>
        <source>{field} is missing</source>
        <translation>缺少{field}</translation>
    </message>
    <message>
        <source>{formula}{factor}, from {rows} tests, valid from {span}</source>
        <translation>{formula}{factor}，由 {rows} 组试验得出，适用于 {span}</translation>
    </message>
    <message>
        <source>{inputs}-{hidden}-1 network, {first}-{second}</source>
        <translation>{inputs}-{hidden}-1 网络，{first}-{second}</translation>
    </message>
    <message>
        <source>{limit} (the nearest mix found has {value})</source>
        <translation>{limit}（找到的最接近的配合比为 {value}）</translation>
    </message>
    <message>
        <source>{long} is over {ratio} times {short}[[; place the transducers more evenly]]</source>
        <translation>{long} 超过 {short} 的 {ratio} 倍[[，请使两个换能器的距离更接近]]</translation>
    </message>
    <message>
        <source>{low:,.0f} to {high:,.0f}</source>
        <translation>{low:,.0f}～{high:,.0f}</translation>
    </message>
    <message>
        <source>{low:.10g} to {high:.10g}</source>
        <translation>{low:.10g}～{high:.10g}</translation>
    </message>
    <message>
        <source>{low:.1f} to {high:.1f}</source>
        <translation>{low:.1f}～{high:.1f}</translation>
    </message>
    <message>
        <source>{mean:.1f} % and {standard:.1f} %</source>
        <translation>{mean:.1f} % 和 {standard:.1f} %</translation>
    </message>
    <message>
        <source>{member} already has a zone {zone}. Nothing was added</source>
        <translation>{member} 已有测区 {zone}。未添加任何内容</translation>
    </message>
    <message>
        <source>{member} has “{old}” for its {name} here, and “{new}” there. Nothing was added</source>
        <translation>{member} 的{name}在此处为“{old}”，在另一处为“{new}”。未添加任何内容</translation>
    </message>
    <message>
        <source>{member}, zone {zone}</source>
        <translation>{member} 测区 {zone}</translation>
    </message>
    <message>
        <source>{method} does not use this column</source>
        <translation>{method}不使用该列</translation>
    </message>
    <message>
        <source>{method} needs at least {least} usable rows{at}, and there are {count}. {more}</source>
        <translation>{method}至少需要 {least} 行{at}可用数据，现有 {count} 行。{more}</translation>
    </message>
    <message>
        <source>{method} needs one of: {names}</source>
        <translation>{method}需要以下之一：{names}</translation>
    </message>
    <message>
        <source>{method} needs: {names}</source>
        <translation>{method}需要：{names}</translation>
    </message>
    <message>
        <source>{method} takes at most {most:,} rows</source>
        <translation>{method}最多接受 {most:,} 行</translation>
    </message>
    <message>
        <source>{method}, trained on {rows} rows of {source}</source>
        <translation>{method}，用 {source} 的 {rows} 行训练</translation>
    </message>
    <message>
        <source>{more}The errors hold for materials and tests like those of the data. A combination can be within every range and still be unlike any test.</source>
        <translation>{more}这些误差适用于与训练数据相近的材料和试验。即使各值都在范围内，其组合仍可能与任何试验都不相近。</translation>
    </message>
    <message>
        <source>{mpa:.4g} is far from that of similar tests. Is it a slip, or another unit?</source>
        <translation>{mpa:.4g} 与同类试验相差很大。是笔误，还是单位不同？</translation>
    </message>
    <message>
        <source>{m}, seed {seed}</source>
        <translation>{m}，随机种子 {seed}</translation>
    </message>
    <message>
        <source>{name}

Signature:


Date:
</source>
        <translation>{name}

签名：


日期：
</translation>
    </message>
    <message>
        <source>{name} (new)</source>
        <translation>{name}（新建）</translation>
    </message>
    <message>
        <source>{name} clean</source>
        <translation>{name} 整理后</translation>
    </message>
    <message>
        <source>{name} gives {point:.2f} km/s, over 5 % from the zone&apos;s median of {median:.2f}[[; check it]]</source>
        <translation>{name} 得 {point:.2f} km/s，与测区中位数 {median:.2f} 相差超过 5 %[[，请核对]]</translation>
    </message>
    <message>
        <source>{name} gives {velocity:.2f} km/s, which is not possible in concrete[[; check it, t0 and the lengths (µs and mm)]]</source>
        <translation>{name} 得 {velocity:.2f} km/s，声速异常[[；请核对该值、t0 和测距（µs 和 mm）]]</translation>
    </message>
    <message>
        <source>{name} is over 25 % from the zone&apos;s median of {median}[[; check it]]</source>
        <translation>{name} 与测区中位数 {median} 相差超过 25 %[[，请核对]]</translation>
    </message>
    <message>
        <source>{name} is under {least} mm[[; move further from the edge]]</source>
        <translation>{name} 小于 {least} mm[[，请离边缘远一些]]</translation>
    </message>
    <message>
        <source>{name} must be longer than t0</source>
        <translation>{name} 须大于 t0</translation>
    </message>
    <message>
        <source>{name} predicted</source>
        <translation>{name} 预测结果</translation>
    </message>
    <message>
        <source>{name}: uncorrected, the curve misses the cores by {e:.1f} % on average. {fix}</source>
        <translation>{name}：修正前，曲线对芯样的平均误差为 {e:.1f} %。{fix}</translation>
    </message>
    <message>
        <source>{n} of {all} readings lie over 25 % from their median of {median}</source>
        <translation>{all} 个回弹值中有 {n} 个与中位数 {median} 相差超过 25 %</translation>
    </message>
    <message>
        <source>{n} readings lie over 6 from their mean of {mean:.1f}</source>
        <translation>有 {n} 个回弹值与平均值 {mean:.1f} 相差超过 6</translation>
    </message>
    <message>
        <source>{place}: {cause}</source>
        <translation>{place}：{cause}</translation>
    </message>
    <message>
        <source>{quantity} is not an input of the model</source>
        <translation>{quantity}不是该模型的输入</translation>
    </message>
    <message>
        <source>{quantity} is outside the training range ({span})</source>
        <translation>{quantity}超出训练范围（{span}）</translation>
    </message>
    <message>
        <source>{quantity} is unknown, and taken as {value}</source>
        <translation>{quantity}未知，按 {value} 取值</translation>
    </message>
    <message>
        <source>{rows:,} rows of {of}</source>
        <translation>{of}，{rows:,} 行</translation>
    </message>
    <message>
        <source>{shape} core</source>
        <translation>高径比 {shape} 芯样</translation>
    </message>
    <message>
        <source>{shape} core × {factor}</source>
        <translation>高径比 {shape} 芯样 × {factor}</translation>
    </message>
    <message>
        <source>{share:.0%} Gaussian process</source>
        <translation>{share:.0%} 高斯过程</translation>
    </message>
    <message>
        <source>{share:.0%} boosting ({count} trees)</source>
        <translation>{share:.0%} 梯度提升（{count} 棵树）</translation>
    </message>
    <message>
        <source>{size} mm cube</source>
        <translation>{size} mm 立方体</translation>
    </message>
    <message>
        <source>{size} mm cylinder</source>
        <translation>{size} mm 圆柱体</translation>
    </message>
    <message>
        <source>{source} each zone an estimate and a 90 % interval, in MPa. About 1 strength in 20 lies under the lower bound. These bounds are no part of the standard, and decide no verdict.</source>
        <translation>{source}为每个测区给出估计值和 90 % 区间 (MPa)。约二十分之一的强度低于下限。这些界限不属于标准的内容，不用于判定。</translation>
    </message>
    <message>
        <source>{source}: a ledger of {rows:,} tests, {usable:,} usable</source>
        <translation>{source}：台账，共 {rows:,} 组试验，{usable:,} 组可用</translation>
    </message>
    <message>
        <source>{source}: {rows:,} rows</source>
        <translation>{source}：{rows:,} 行</translation>
    </message>
    <message>
        <source>{source}: {rows:,} rows, {basis}. {title} tested: {groups:,}.</source>
        <translation>{source}：{rows:,} 行，{basis}。检验的{title}：{groups:,}。</translation>
    </message>
    <message>
        <source>{source}: {rows:,} rows, {usable:,} usable</source>
        <translation>{source}：{rows:,} 行，{usable:,} 行可用</translation>
    </message>
    <message>
        <source>{stage}: {first:.1f} → {last:.1f} in training</source>
        <translation>{stage}：训练误差 {first:.1f} → {last:.1f}</translation>
    </message>
    <message>
        <source>{standard} gives rebound numbers. Strengths need a curve [[of your own//that is made for the concrete]]</source>
        <translation>{standard} 只给出回弹值。换算强度需要[[您自己的//专用]]测强曲线</translation>
    </message>
    <message>
        <source>{standard} has no rule that needs your check.</source>
        <translation>{standard} 没有需要您核对的规定。</translation>
    </message>
    <message>
        <source>{standard} is for R values. An optical hammer&apos;s Q values are another scale</source>
        <translation>{standard} 适用于 R 值。光电式回弹仪的 Q 值是另一种回弹值类型</translation>
    </message>
    <message>
        <source>{standard} takes {needed} rebound readings, and there are {count}</source>
        <translation>{standard} 要求 {needed} 个回弹值，现有 {count} 个</translation>
    </message>
    <message>
        <source>{statement} Corrected: {all}.</source>
        <translation>{statement}已更正：{all}。</translation>
    </message>
    <message>
        <source>{strength}, indicative</source>
        <translation>{strength}，供参考</translation>
    </message>
    <message>
        <source>{strength}, reaches</source>
        <translation>{strength}，达到</translation>
    </message>
    <message>
        <source>{survey} readings</source>
        <translation>{survey} 检测数据</translation>
    </message>
    <message>
        <source>{symbol} is over {percent} % from the member&apos;s median of {median}[[; check the zone&apos;s entries]]</source>
        <translation>{symbol} 与构件中位数 {median} 相差超过 {percent} %[[，请核对该测区的数据]]</translation>
    </message>
    <message>
        <source>{text}.</source>
        <translation>{text}。</translation>
    </message>
    <message>
        <source>{title} (1 row in {stride})</source>
        <translation>{title}（每 {stride} 行取 1 行）</translation>
    </message>
    <message>
        <source>{title} (the {n} largest)</source>
        <translation>{title}（最大的 {n} 项）</translation>
    </message>
    <message>
        <source>{title} ({groups}): RMSE {rmse:.2f}, mean relative error {m.mape:.1f} %, R² {m.r2:.3f}</source>
        <translation>{title}（{groups}）：RMSE {rmse:.2f}，平均相对误差 {m.mape:.1f} %，R² {m.r2:.3f}</translation>
    </message>
    <message>
        <source>{title} at least {value}</source>
        <translation>{title}不小于 {value}</translation>
    </message>
    <message>
        <source>{title} at most {value}</source>
        <translation>{title}不大于 {value}</translation>
    </message>
    <message>
        <source>{title} is not given.</source>
        <translation>未填写{title}。</translation>
    </message>
    <message>
        <source>{title} of {value} is outside the model&apos;s experience ({span}).</source>
        <translation>{title} {value} 超出模型的经验范围（{span}）。</translation>
    </message>
    <message>
        <source>{title}: the method has nothing of the kind to vary</source>
        <translation>{title}：该方法没有这类可变的参数</translation>
    </message>
    <message>
        <source>{trees} trees, trying {share:.0%} of the inputs at a split; least leaf size {rows}</source>
        <translation>{trees} 棵树，每次分裂尝试 {share:.0%} 的输入；叶节点最少 {rows} 个样本</translation>
    </message>
    <message>
        <source>{value} is not possible; expected {span}</source>
        <translation>{value} 不合理，应为 {span}</translation>
    </message>
    <message>
        <source>{x.mean} % and {x.standard} %</source>
        <translation>{x.mean} % 和 {x.standard} %</translation>
    </message>
    <message>
        <source>{x:.1f} at other labs</source>
        <translation>其他试验室 {x:.1f}</translation>
    </message>
    <message>
        <source>{zone}: {b.estimate} ({b.lower} to {b.upper})</source>
        <translation>{zone}：{b.estimate}（{b.lower}～{b.upper}）</translation>
    </message>
    <message>
        <source>– not used –</source>
        <translation>– 不使用 –</translation>
    </message>
    <message>
        <source>“{best}” has the least error on unseen data: {rmse:.2f} ± {spread:.2f} MPa.</source>
        <translation>“{best}”在验证数据上的误差最小：{rmse:.2f} ± {spread:.2f} MPa。</translation>
    </message>
    <message>
        <source>“{direction}” on the {face} face fits only a member that was turned after casting[[; check both]]</source>
        <translation>在{face}上“{direction}”弹击，只适用于浇筑后翻转过的构件[[，请核对这两项]]</translation>
    </message>
    <message>
        <source>“{name}” already exists. Replace it?</source>
        <translation>“{name}”已存在。要替换吗？</translation>
    </message>
    <message>
        <source>“{name}” is for {scale} values, and this survey&apos;s hammer has another scale</source>
        <translation>“{name}”适用于 {scale} 值，而本项目的回弹仪是另一种回弹值类型</translation>
    </message>
    <message>
        <source>“{name}” needs inputs other than rebound number and pulse velocity</source>
        <translation>“{name}”需要回弹值和声速以外的输入</translation>
    </message>
    <message>
        <source>“{name}” needs pulse velocity, which {standard} does not measure</source>
        <translation>“{name}”需要声速，而 {standard} 不测声速</translation>
    </message>
    <message>
        <source>“{n}” is not one of the inputs: {all}</source>
        <translation>“{n}”不是以下输入之一：{all}</translation>
    </message>
    <message>
        <source>“{role}” is not a quantity. Use one of: {all}</source>
        <translation>“{role}”不是可用的参数。请选用：{all}</translation>
    </message>
    <message>
        <source>“{text}” could mean {small:g} or {large:g}; write it without a thousands mark, or state the decimal mark</source>
        <translation>“{text}”可能是 {small:g}，也可能是 {large:g}；请去掉千位分隔符，或指定小数点符号</translation>
    </message>
    <message>
        <source>“{text}” is a note, not a test</source>
        <translation>“{text}”是备注，不是试验</translation>
    </message>
    <message>
        <source>“{text}” is a summary row, not a test</source>
        <translation>“{text}”是汇总行，不是试验</translation>
    </message>
    <message>
        <source>“{text}” is not a date</source>
        <translation>“{text}”不是日期</translation>
    </message>
    <message>
        <source>“{text}” is not a number</source>
        <translation>“{text}”不是数字</translation>
    </message>
    <message>
        <source>“{text}” is not a whole number</source>
        <translation>“{text}”不是整数</translation>
    </message>
    <message>
        <source>“{text}” is not in the column&apos;s unit ({unit})</source>
        <translation>“{text}”与该列的单位（{unit}）不符</translation>
    </message>
    <message>
        <source>“{text}” is not one of: {options}</source>
        <translation>“{text}”不是以下之一：{options}</translation>
    </message>
    <message>
        <source>“{text}” is not the table&apos;s specimen ({basis}), and needs a factor to the 150 mm cube</source>
        <translation>“{text}”不是本表的试件（{basis}），需要换算为 150 mm 立方体的系数</translation>
    </message>
    <message>
        <source>“{text}” names no specimen. Write its shape and size: cube 100</source>
        <translation>“{text}”未说明试件类型。请写明形状和尺寸，如：立方体 100</translation>
    </message>
    <message>
        <source>“{unit}” is not a unit of {role}. Use one of: {all}</source>
        <translation>“{unit}”不是 {role} 的单位。请选用：{all}</translation>
    </message>
    <message>
        <source>●  zone     ◀ ▶  zone off the curve     ◇  estimate     ▌ design grade     (MPa)</source>
        <translation>●  测区     ◀ ▶  超出曲线的测区     ◇  推定值     ▌ 设计强度等级     (MPa)</translation>
    </message>
    <message>
        <source>⚠ outside {span}</source>
        <translation>⚠ 超出 {span}</translation>
    </message>
    <message>
        <source>Coefficient a</source>
        <translation>系数 a</translation>
    </message>
    <message>
        <source>Exponent b</source>
        <translation>指数 b</translation>
    </message>
    <message>
        <source>Exponent c</source>
        <translation>指数 c</translation>
    </message>
    <message>
        <source>down 30, R 20</source>
        <translation>向下 30，R 20</translation>
    </message>
    <message>
        <source>down 30, R 30</source>
        <translation>向下 30，R 30</translation>
    </message>
    <message>
        <source>down 30, R 40</source>
        <translation>向下 30，R 40</translation>
    </message>
    <message>
        <source>down 30, R 50</source>
        <translation>向下 30，R 50</translation>
    </message>
    <message>
        <source>down 45, R 20</source>
        <translation>向下 45，R 20</translation>
    </message>
    <message>
        <source>down 45, R 30</source>
        <translation>向下 45，R 30</translation>
    </message>
    <message>
        <source>down 45, R 40</source>
        <translation>向下 45，R 40</translation>
    </message>
    <message>
        <source>down 45, R 50</source>
        <translation>向下 45，R 50</translation>
    </message>
    <message>
        <source>down 60, R 20</source>
        <translation>向下 60，R 20</translation>
    </message>
    <message>
        <source>down 60, R 30</source>
        <translation>向下 60，R 30</translation>
    </message>
    <message>
        <source>down 60, R 40</source>
        <translation>向下 60，R 40</translation>
    </message>
    <message>
        <source>down 60, R 50</source>
        <translation>向下 60，R 50</translation>
    </message>
    <message>
        <source>down 90, R 20</source>
        <translation>向下 90，R 20</translation>
    </message>
    <message>
        <source>down 90, R 30</source>
        <translation>向下 90，R 30</translation>
    </message>
    <message>
        <source>down 90, R 40</source>
        <translation>向下 90，R 40</translation>
    </message>
    <message>
        <source>down 90, R 50</source>
        <translation>向下 90，R 50</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>surface:</source>
        <translation>平测：</translation>
    </message>
    <message>
        <source>up 30, R 20</source>
        <translation>向上 30，R 20</translation>
    </message>
    <message>
        <source>up 30, R 30</source>
        <translation>向上 30，R 30</translation>
    </message>
    <message>
        <source>up 30, R 40</source>
        <translation>向上 30，R 40</translation>
    </message>
    <message>
        <source>up 30, R 50</source>
        <translation>向上 30，R 50</translation>
    </message>
    <message>
        <source>up 45, R 20</source>
        <translation>向上 45，R 20</translation>
    </message>
    <message>
        <source>up 45, R 30</source>
        <translation>向上 45，R 30</translation>
    </message>
    <message>
        <source>up 45, R 40</source>
        <translation>向上 45，R 40</translation>
    </message>
    <message>
        <source>up 45, R 50</source>
        <translation>向上 45，R 50</translation>
    </message>
    <message>
        <source>up 60, R 20</source>
        <translation>向上 60，R 20</translation>
    </message>
    <message>
        <source>up 60, R 30</source>
        <translation>向上 60，R 30</translation>
    </message>
    <message>
        <source>up 60, R 40</source>
        <translation>向上 60，R 40</translation>
    </message>
    <message>
        <source>up 60, R 50</source>
        <translation>向上 60，R 50</translation>
    </message>
    <message>
        <source>up 90, R 20</source>
        <translation>向上 90，R 20</translation>
    </message>
    <message>
        <source>up 90, R 30</source>
        <translation>向上 90，R 30</translation>
    </message>
    <message>
        <source>up 90, R 40</source>
        <translation>向上 90，R 40</translation>
    </message>
    <message>
        <source>up 90, R 50</source>
        <translation>向上 90，R 50</translation>
    </message>
    <message>
        <source>Starter model</source>
        <translation>入门模型</translation>
    </message>
    <message>
        <source>{strength}, SHORT</source>
        <translation>{strength}，未达到</translation>
    </message>
    <message>
        <source>  And {n} more: select a member to see its own.</source>
        <translation>  另有 {n} 个：选中构件即可查看其所在的一个。</translation>
    </message>
    <message>
        <source> ({anvil} required)</source>
        <translation>（要求 {anvil}）</translation>
    </message>
    <message>
        <source>&amp;Based on:</source>
        <translation>基于(&amp;B)：</translation>
    </message>
    <message>
        <source>0.9 m (1 − 1.28 √((kc V)²/n + 0.0015)), where V = s/m, and kc is {kc_2}, {kc_3}, {kc_4}, {kc_5}, {kc_6}, {kc_8} and {kc_10} from n = 2, 3, 4, 5, 6, 8 and 10.</source>
        <translation>0.9 m (1 − 1.28 √((kc V)²/n + 0.0015))，其中 V = s/m；n 不少于 2、3、4、5、6、8、10 时，kc 分别取 {kc_2}、{kc_3}、{kc_4}、{kc_5}、{kc_6}、{kc_8}、{kc_10}。</translation>
    </message>
    <message>
        <source>0.9 m (1 − 1.28 √((kc V)²/n + 0.0015)), with m = {m}, V = {v}, n = {n} and kc = {kc}</source>
        <translation>0.9 m (1 − 1.28 √((kc V)²/n + 0.0015))，其中 m = {m}，V = {v}，n = {n}，kc = {kc}</translation>
    </message>
    <message>
        <source>30 % of the members</source>
        <translation>构件总数的 30 %</translation>
    </message>
    <message>
        <source>A batch pools its members&apos; cores, and gives m − 1.645 s.</source>
        <translation>按批推定时合并各构件的芯样，取 m − 1.645 s。</translation>
    </message>
    <message>
        <source>A batch pools its members&apos; zones. It has no figure if s exceeds {s[0]} MPa at a mean under 25 MPa, {s[1]} up to 50, or {s[2]} above.</source>
        <translation>按批推定时合并各构件的测区。平均值低于 25 MPa 时 s 大于 {s[0]} MPa、不高于 50 MPa 时大于 {s[1]}、更高时大于 {s[2]}，则不按批推定。</translation>
    </message>
    <message>
        <source>A batch takes {least} cores of 100 mm, or {least_small} smaller ones.</source>
        <translation>检测批需要 {least} 个直径 100 mm 的芯样，或 {least_small} 个小直径芯样。</translation>
    </message>
    <message>
        <source>A calibration needs {least} cores to be accepted, and has {cores}.[[ Take more, and calibrate again.]]</source>
        <translation>专用测强曲线需要 {least} 个芯样方可采用，现有 {cores} 个。[[请补钻芯样后重新建立曲线。]]</translation>
    </message>
    <message>
        <source>A core is multiplied by F_ld, F_dia, F_mc and {damage}. F_ld = 1 − (b − 0.00043 f)(2 − l/d)², with f in MPa and b {b_as_received} as received, {b_soaked} soaked and {b_dried} dried. F_dia is {at_50}, 1.00 and {at_150} at 50, 100 and 150 mm. F_mc is 1.00 as received, {soaked} soaked and {dried} dried.</source>
        <translation>芯样强度乘以 F_ld、F_dia、F_mc 和 {damage}。F_ld = 1 − (b − 0.00043 f)(2 − l/d)²，f 以 MPa 计；b 在原状、浸水、风干时分别取 {b_as_received}、{b_soaked}、{b_dried}。直径为 50、100、150 mm 时，F_dia 分别取 {at_50}、1.00、{at_150}。F_mc 在原状时取 1.00，浸水时取 {soaked}，风干时取 {dried}。</translation>
    </message>
    <message>
        <source>A location above the line&apos;s range is taken at its top, {top}.</source>
        <translation>高于直线适用范围的测位按其上限 {top} 取用。</translation>
    </message>
    <message>
        <source>A member takes 3 valid cores or more, and its estimate is the lowest.</source>
        <translation>单个构件至少需要 3 个有效芯样，强度推定值取最小值。</translation>
    </message>
    <message>
        <source>A member&apos;s estimate is its lowest zone if it has under 10 zones or one above the curve&apos;s range, and otherwise m − 1.645 s, where m is the zones&apos; mean and s their sample standard deviation.</source>
        <translation>构件的测区少于 10 个，或有测区高于测强曲线范围时，强度推定值取最小的测区强度换算值；否则取 m − 1.645 s，其中 m 为各测区强度换算值的平均值，s 为样本标准差。</translation>
    </message>
    <message>
        <source>A member&apos;s estimate is the lowest of its valid cores.</source>
        <translation>构件的强度推定值取其有效芯样的最小值。</translation>
    </message>
    <message>
        <source>A member&apos;s strength from cores</source>
        <translation>由芯样推定单个构件的强度</translation>
    </message>
    <message>
        <source>Aggregate too large</source>
        <translation>骨料粒径过大</translation>
    </message>
    <message>
        <source>Air-dried</source>
        <translation>风干</translation>
    </message>
    <message>
        <source>All the cores together reach 0.85 f′c, but the three lowest do not.[[ Give each doubtful area a batch of its own, with three cores.]]</source>
        <translation>全部芯样的平均值达到 0.85 f′c，但最低的三个未达到。[[请把每个有疑问的部位单列为一个检测批，各取三个芯样。]]</translation>
    </message>
    <message>
        <source>Allowed for a {scope} curve: {allowed}. </source>
        <translation>{scope}测强曲线的允许值：{allowed}。</translation>
    </message>
    <message>
        <source>An approximation of Appendix A of JGJ/T 23, within {error}, valid from {span}</source>
        <translation>JGJ/T 23 附录 A 的近似拟合，误差在 {error} 以内，适用于 {span}</translation>
    </message>
    <message>
        <source>An existing structure (ACI 214.4R, ACI 562)</source>
        <translation>既有结构（ACI 214.4R、ACI 562）</translation>
    </message>
    <message>
        <source>An existing structure (no allowance)</source>
        <translation>既有结构（不折减）</translation>
    </message>
    <message>
        <source>Another member has the same name.[[ Rename one of them.]]</source>
        <translation>另有同名构件。[[请更改其中一个的名称。]]</translation>
    </message>
    <message>
        <source>Any direction and face</source>
        <translation>任意弹击方向和浇筑面</translation>
    </message>
    <message>
        <source>As received</source>
        <translation>原状</translation>
    </message>
    <message>
        <source>At d = {depth} mm, f = {cubic}, with x = R − 40.</source>
        <translation>d = {depth} mm 时，f = {cubic}，其中 x = R − 40。</translation>
    </message>
    <message>
        <source>Beijing, pumped (DB11/T 1446-2017)</source>
        <translation>北京地区，泵送（DB11/T 1446-2017）</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>楼号</translation>
    </message>
    <message>
        <source>Can be cored</source>
        <translation>可以钻芯</translation>
    </message>
    <message>
        <source>Carbonation was measured in {count} of {zones} zones. [[Measure it in//The standard takes]] at least {least} ({percent} %).</source>
        <translation>{zones} 个测区中只有 {count} 个测了碳化深度。[[请//应]]至少测量 {least} 个（{percent} %）。</translation>
    </message>
    <message>
        <source>Characteristic in-place strength</source>
        <translation>结构实体强度特征值</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>请选择…</translation>
    </message>
    <message>
        <source>Core factors of ACI 214.4R</source>
        <translation>ACI 214.4R 的芯样修正系数</translation>
    </message>
    <message>
        <source>Core not used: {why}</source>
        <translation>芯样未采用：{why}</translation>
    </message>
    <message>
        <source>Core&apos;s failure load</source>
        <translation>芯样破坏荷载</translation>
    </message>
    <message>
        <source>Core: {tested}, {how}, taken as {f}</source>
        <translation>芯样：{tested}，{how}，取 {f}</translation>
    </message>
    <message>
        <source>Cores alone, with no curve.</source>
        <translation>仅用芯样，不用测强曲线。</translation>
    </message>
    <message>
        <source>Cores are taken as strengths of the {basis}. A load F gives 4 F / (π d²), where d is the diameter.</source>
        <translation>芯样强度按{basis}强度取用。破坏荷载 F 对应的强度为 4 F / (π d²)，d 为芯样直径。</translation>
    </message>
    <message>
        <source>Cores back a pass only where they have been: not at a zone whose R is over 3, or whose v is over 0.15 km/s, under the lowest core&apos;s, or whose strength is over 4 MPa under the weakest core&apos;s.</source>
        <translation>芯样只能支持其覆盖范围内的合格判定：测区的 R 比芯样测区的最低值低 3 以上，或 v 低 0.15 km/s 以上，或强度比最弱芯样低 4 MPa 以上时，不判合格。</translation>
    </message>
    <message>
        <source>Cores for a batch</source>
        <translation>检测批的芯样数量</translation>
    </message>
    <message>
        <source>Cores tested:</source>
        <translation>芯样试压状态：</translation>
    </message>
    <message>
        <source>Cores that stand for other members must come from at least {least} members, and these come from {cored}.[[ Core other members too.]]</source>
        <translation>用于修正其他构件的芯样须取自至少 {least} 个构件，现只取自 {cored} 个。[[请在其他构件上也钻取芯样。]]</translation>
    </message>
    <message>
        <source>Correct the curve with cores from this batch or grade ({count}).</source>
        <translation>请用本检测批或本强度等级的芯样修正曲线（{count}）。</translation>
    </message>
    <message>
        <source>Corrected by the cores</source>
        <translation>用芯样修正</translation>
    </message>
    <message>
        <source>Curve of {title}</source>
        <translation>{title} 的测强曲线</translation>
    </message>
    <message>
        <source>Damp or wet</source>
        <translation>潮湿或浸水</translation>
    </message>
    <message>
        <source>Doubt about new concrete (ACI 318)</source>
        <translation>新浇混凝土强度存疑（ACI 318）</translation>
    </message>
    <message>
        <source>Doubt about supplied concrete (0.85 fck)</source>
        <translation>供应的混凝土存疑（0.85 fck）</translation>
    </message>
    <message>
        <source>Dropped at each end:</source>
        <translation>两端各剔除：</translation>
    </message>
    <message>
        <source>Dry and ordinary</source>
        <translation>干燥、普通成型</translation>
    </message>
    <message>
        <source>Equivalent specified strength</source>
        <translation>等效规定强度</translation>
    </message>
    <message>
        <source>Equivalent specified strength of ACI 562</source>
        <translation>ACI 562 的等效规定强度</translation>
    </message>
    <message>
        <source>Errors of the fit: {fit}. On cores left out of it: {left_out}. {allowed}{formula}</source>
        <translation>拟合误差：{fit}。对未参与拟合的芯样：{left_out}。{allowed}{formula}</translation>
    </message>
    <message>
        <source>Estimated strength</source>
        <translation>强度推定值</translation>
    </message>
    <message>
        <source>Estimation interval: {span}, from m − k2 s to m − k1 s with n = {n}, k1 = {k1} and k2 = {k2}.</source>
        <translation>推定区间：{span}，即 m − k2 s 至 m − k1 s，其中 n = {n}，k1 = {k1}，k2 = {k2}。</translation>
    </message>
    <message>
        <source>Exponent b, of R</source>
        <translation>R 的指数 b</translation>
    </message>
    <message>
        <source>Factor at 150 mm</source>
        <translation>直径 150 mm 的系数</translation>
    </message>
    <message>
        <source>Factor at 50 mm</source>
        <translation>直径 50 mm 的系数</translation>
    </message>
    <message>
        <source>Factor for dried cores</source>
        <translation>风干芯样的系数</translation>
    </message>
    <message>
        <source>Factor for drilling damage</source>
        <translation>钻取损伤系数</translation>
    </message>
    <message>
        <source>Factor for soaked cores</source>
        <translation>浸水芯样的系数</translation>
    </message>
    <message>
        <source>Five zones a member are enough only with over 30 tested members. [[Test 10 zones on//These have under 10]]: {all}.</source>
        <translation>受检构件多于 30 个时，每个构件才可只测 5 个测区。[[请在以下构件上测足//以下构件不足]] 10 个测区：{all}。</translation>
    </message>
    <message>
        <source>Five zones in a large batch</source>
        <translation>大批量时每构件 5 个测区</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>楼层</translation>
    </message>
    <message>
        <source>Following ACI 214.4R, a core is multiplied by factors for its length, its diameter, its moisture ({moisture}) and damage in drilling, in that order.</source>
        <translation>按 ACI 214.4R，芯样强度依次乘以高径比、直径、含水状态（{moisture}）和钻取损伤的修正系数。</translation>
    </message>
    <message>
        <source>Following ACI 318, the mean of three cores must reach 0.85 f′c, and each 0.75 f′c. Of more than three, the three lowest must.</source>
        <translation>按 ACI 318，三个芯样的平均值须达到 0.85 f′c，且每个不低于 0.75 f′c。多于三个时，最低的三个须满足此要求。</translation>
    </message>
    <message>
        <source>Following ASTM C42, a core is multiplied by 0.98, 0.96, 0.93 or 0.87 at a length/diameter of 1.75, 1.50, 1.25 or 1.00, linear between. A longer core is taken as tested.</source>
        <translation>按 ASTM C42，高径比为 1.75、1.50、1.25、1.00 时，芯样强度分别乘以 0.98、0.96、0.93、0.87，其间线性内插。更长的芯样取实测值。</translation>
    </message>
    <message>
        <source>For the age: {f} × {factor} = {to}</source>
        <translation>龄期修正：{f} × {factor} = {to}</translation>
    </message>
    <message>
        <source>Forget this variant</source>
        <translation>不再保留此自定义标准</translation>
    </message>
    <message>
        <source>From the fit to the table at R {r} and d {d}: f = {f}</source>
        <translation>按换算表的拟合曲线，R {r}、d {d}：f = {f}</translation>
    </message>
    <message>
        <source>From {rule}.</source>
        <translation>取自{rule}。</translation>
    </message>
    <message>
        <source>GB/T 50784 A: construction quality</source>
        <translation>GB/T 50784 A 类：施工质量检测</translation>
    </message>
    <message>
        <source>GB/T 50784 B: structural performance</source>
        <translation>GB/T 50784 B 类：结构性能检测</translation>
    </message>
    <message>
        <source>GB/T 50784 C: strict tests and retests</source>
        <translation>GB/T 50784 C 类：严格检测或复检</translation>
    </message>
    <message>
        <source>Gasparik&apos;s curve is not a curve of the standard.[[ Choose one that is.]]</source>
        <translation>Gasparik 曲线不是本标准的测强曲线。[[请选用本标准的曲线。]]</translation>
    </message>
    <message>
        <source>Give a name, and what differs from the standard that it is based on: the readings of a zone, the curve, or both. All its other rules stay.</source>
        <translation>请填写名称，以及与所基于标准的不同之处：测区的回弹读数、测强曲线，或两者。其余规定保持不变。</translation>
    </message>
    <message>
        <source>Give the load, or the strength as tested. Tab goes to the next field.</source>
        <translation>请填写破坏荷载或实测强度。按 Tab 转到下一项。</translation>
    </message>
    <message>
        <source>Give the variant a printed name of up to {n} letters</source>
        <translation>请为自定义标准填写报告中使用的名称，不超过 {n} 个字</translation>
    </message>
    <message>
        <source>Give whole numbers of readings, with some left after the dropping</source>
        <translation>读数个数须为整数，且剔除后仍有剩余</translation>
    </message>
    <message>
        <source>In a batch of over 30 members, GB/T 50784 may replace the 30 %.</source>
        <translation>检测批多于 30 个构件时，可按 GB/T 50784 抽样，代替 30 %。</translation>
    </message>
    <message>
        <source>In a batch of over 30 tested members, each may have 5 zones. Such a member then has no verdict of its own.</source>
        <translation>受检构件多于 30 个的检测批，每个构件可只测 5 个测区。此时不对单个构件作判定。</translation>
    </message>
    <message>
        <source>It is under the grade, but reaches 0.85 of it ({least}). That is enough only where the purpose is to settle doubt about supplied concrete.</source>
        <translation>低于设计强度等级，但达到其 0.85 倍（{least}）。只有在检测目的是消除对供应混凝土的疑问时，才可据此判为合格。</translation>
    </message>
    <message>
        <source>Its curve does not suit whether it was pumped.[[ Choose one that does.]]</source>
        <translation>所选曲线与该构件是否泵送不符。[[请选用相符的曲线。]]</translation>
    </message>
    <message>
        <source>Its members are of unlike ages, from {youngest} to {oldest} days.[[ Give another batch to: {all}.]]</source>
        <translation>各构件龄期不相近，为 {youngest}～{oldest} 天。[[请把以下构件另列一个检测批：{all}。]]</translation>
    </message>
    <message>
        <source>Its own core is under the grade, at {all}, so it cannot pass on its readings.[[ Take three cores in all from it, and judge it by cores alone (JGJ/T 384-2016).]]</source>
        <translation>该构件自身的芯样（{all}）低于设计强度等级，不能凭读数判为合格。[[请在该构件上钻足三个芯样，按钻芯法（JGJ/T 384-2016）判定。]]</translation>
    </message>
    <message>
        <source>Its surface: {state}.</source>
        <translation>表面状态：{state}。</translation>
    </message>
    <message>
        <source>Judge a batch by:</source>
        <translation>检测批判定依据：</translation>
    </message>
    <message>
        <source>Judging it alone takes {count}, and it has {n}. It counts toward the result for all the members of its batch or grade.</source>
        <translation>单独判定需要 {count}，现有 {n} 个。它计入同一检测批或强度等级全部构件的结果。</translation>
    </message>
    <message>
        <source>Least number of small cores</source>
        <translation>小直径芯样的最少数量</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>破坏荷载</translation>
    </message>
    <message>
        <source>Mean core strength</source>
        <translation>芯样平均强度</translation>
    </message>
    <message>
        <source>Member&apos;s curve</source>
        <translation>构件的测强曲线</translation>
    </message>
    <message>
        <source>Members with a core of their own under the grade: {all}.</source>
        <translation>自身芯样低于设计强度等级的构件：{all}。</translation>
    </message>
    <message>
        <source>No core comes from this member&apos;s batch or grade.[[ Take one there.]]</source>
        <translation>该构件所在的检测批或强度等级没有芯样。[[请在其中钻取芯样。]]</translation>
    </message>
    <message>
        <source>No figure: {why}.</source>
        <translation>无推定值：{why}。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>No pass: more cores needed</source>
        <translation>不能判合格：需补钻芯样</translation>
    </message>
    <message>
        <source>No verdict of its own</source>
        <translation>不单独判定</translation>
    </message>
    <message>
        <source>Not corrected</source>
        <translation>不修正</translation>
    </message>
    <message>
        <source>Not pumped</source>
        <translation>非泵送</translation>
    </message>
    <message>
        <source>Old concrete:</source>
        <translation>长龄期混凝土：</translation>
    </message>
    <message>
        <source>On cores left out of the fit, the curve&apos;s error is {errors}; {allowed} are allowed.[[ Check the cores, or take more.]]</source>
        <translation>对未参与拟合的芯样，曲线的误差为 {errors}；允许值为 {allowed}。[[请核对芯样，或补钻芯样。]]</translation>
    </message>
    <message>
        <source>Printed name:</source>
        <translation>报告中的名称：</translation>
    </message>
    <message>
        <source>Pumped</source>
        <translation>是否泵送</translation>
    </message>
    <message>
        <source>Purpose:</source>
        <translation>检测目的：</translation>
    </message>
    <message>
        <source>Radius under 250 mm</source>
        <translation>曲率半径小于 250 mm</translation>
    </message>
    <message>
        <source>Readings dropped at each end</source>
        <translation>两端各剔除的读数个数</translation>
    </message>
    <message>
        <source>Required: 0.85 × {grade} = {least}.</source>
        <translation>要求：0.85 × {grade} = {least}。</translation>
    </message>
    <message>
        <source>Sample:</source>
        <translation>抽样：</translation>
    </message>
    <message>
        <source>[[See also what these members lack//These members also lack what a verdict takes]]: {all}.</source>
        <translation>[[另请查看以下构件尚缺的条件//以下构件也不具备判定条件]]：{all}。</translation>
    </message>
    <message>
        <source>Side faces, struck horizontally</source>
        <translation>水平弹击浇筑侧面</translation>
    </message>
    <message>
        <source>Soaked</source>
        <translation>浸水</translation>
    </message>
    <message>
        <source>Sound, cannot be cored: use age factors</source>
        <translation>完好但不能钻芯：用龄期修正系数</translation>
    </message>
    <message>
        <source>Specially formed</source>
        <translation>特种成型工艺</translation>
    </message>
    <message>
        <source>Surface state</source>
        <translation>表面状态</translation>
    </message>
    <message>
        <source>Take cores from members of this age.</source>
        <translation>请在同龄期的构件上钻取芯样。</translation>
    </message>
    <message>
        <source>Taken as (psi)</source>
        <translation>取用值 (psi)</translation>
    </message>
    <message>
        <source>Test it with a high-strength hammer under JGJ/T 294-2013, or by cores under JGJ/T 384-2016.</source>
        <translation>请按 JGJ/T 294-2013 用高强回弹仪检测，或按 JGJ/T 384-2016 钻芯检测。</translation>
    </message>
    <message>
        <source>Test region</source>
        <translation>检测区域</translation>
    </message>
    <message>
        <source>Tested: {tested} of {size} members, where {least} are required ({rule}, and at least 10).</source>
        <translation>抽检：{size} 个构件中检测了 {tested} 个，要求不少于 {least} 个（{rule}，且不少于 10 个）。</translation>
    </message>
    <message>
        <source>The age is outside {ages[0]} to {ages[1]} days.[[ {way}]]</source>
        <translation>龄期不在 {ages[0]}～{ages[1]} 天范围内。[[{way}]]</translation>
    </message>
    <message>
        <source>The characteristic strength is min(m − k max(s, 0.08 m), lowest + M), where M is 4, 3, 2 or 1 MPa for a lowest value from 20, 16, 12 or under 12 MPa.</source>
        <translation>强度特征值为 min(m − k max(s, 0.08 m), 最小值 + M)；最小值不低于 20、16、12 MPa 或低于 12 MPa 时，M 分别取 4、3、2、1 MPa。</translation>
    </message>
    <message>
        <source>The cores behind the curve were paired with {backed} paths, and this member has {other} paths.[[ Take a core at such a zone.]]</source>
        <translation>验证曲线的芯样对应{backed}，而本构件为{other}。[[请在这类测区钻取芯样。]]</translation>
    </message>
    <message>
        <source>The cores&apos; readings hardly differ, so there is no line[[. Choose “Cores alone”]]</source>
        <translation>各芯样处的读数几乎相同，无法拟合直线[[。请选择“仅用芯样”]]</translation>
    </message>
    <message>
        <source>The cores&apos; strength does not rise with the reading, so there is no line[[. Choose “Cores alone”]]</source>
        <translation>芯样强度不随读数增大，无法拟合直线[[。请选择“仅用芯样”]]</translation>
    </message>
    <message>
        <source>The correction takes {count}.[[ Take {more} more.]]</source>
        <translation>修正需要 {count}。[[请再钻取 {more} 个。]]</translation>
    </message>
    <message>
        <source>The curve ends at {top}, under the grade.[[ {way}]]</source>
        <translation>测强曲线的上限为 {top}，低于设计强度等级。[[{way}]]</translation>
    </message>
    <message>
        <source>The curve is not for this surface ({state}).[[ Take cores from members in the same state.]]</source>
        <translation>测强曲线不适用于这种表面（{state}）。[[请在同样状态的构件上钻取芯样。]]</translation>
    </message>
    <message>
        <source>The curve is:</source>
        <translation>测强曲线：</translation>
    </message>
    <message>
        <source>The curve misses the cores by {errors}; {allowed} are allowed.[[ {way}]]</source>
        <translation>曲线对芯样的误差为 {errors}；允许值为 {allowed}。[[{way}]]</translation>
    </message>
    <message>
        <source>The curve takes:</source>
        <translation>曲线适用于：</translation>
    </message>
    <message>
        <source>The equivalent specified strength of ACI 562 is compared with f′c.</source>
        <translation>将 ACI 562 的等效规定强度与 f′c 比较。</translation>
    </message>
    <message>
        <source>The estimate ({estimate}) cannot be compared with the grade.[[ Take cores.]]</source>
        <translation>推定值（{estimate}）无法与设计强度等级比较。[[请钻取芯样。]]</translation>
    </message>
    <message>
        <source>The estimate is closer to the grade than the {error} by which the fitted curve may miss the printed table.[[ Import the table from your copy of the standard.]]</source>
        <translation>推定值与设计强度等级之差，小于拟合曲线相对于换算表可能的误差 {error}。[[请从您手中的标准导入换算表。]]</translation>
    </message>
    <message>
        <source>The estimation interval is {width} wide, and should be at most {widest}.[[ Test more of the batch, or judge each member alone.]]</source>
        <translation>推定区间宽 {width}，不宜大于 {widest}。[[请增加抽检数量，或按单个构件判定。]]</translation>
    </message>
    <message>
        <source>The hammer is of {energy}, and strikes side faces horizontally.</source>
        <translation>回弹仪标称能量为 {energy}，水平弹击浇筑侧面。</translation>
    </message>
    <message>
        <source>The interval&apos;s upper end</source>
        <translation>推定区间上限值</translation>
    </message>
    <message>
        <source>The line needs {least} valid cores at locations with readings, and there are {n}[[. Take more cores]]</source>
        <translation>拟合直线需要 {least} 个有读数的测位上的有效芯样，现有 {n} 个[[。请补钻芯样]]</translation>
    </message>
    <message>
        <source>The lowest readings of its batch</source>
        <translation>所在检测批中读数最低</translation>
    </message>
    <message>
        <source>The member&apos;s curve, “{name}”, is not one of: {all}</source>
        <translation>构件的测强曲线“{name}”不是以下之一：{all}</translation>
    </message>
    <message>
        <source>The members of [[one batch or grade are one test region, and//a test region]] are judged together.</source>
        <translation>[[同一检测批或同一强度等级的构件为一个检测区域，//同一检测区域内的构件]]合并判定。</translation>
    </message>
    <message>
        <source>The [[model//curve]] was not tested on cores left out of its fit.[[ Train it again.]]</source>
        <translation>该[[模型//曲线]]未用不参与拟合的芯样检验过。[[请重新训练。]]</translation>
    </message>
    <message>
        <source>The [[model&apos;s//curve&apos;s]] strength falls somewhere as a reading rises.[[ Use another curve.]]</source>
        <translation>读数增大时，[[模型//换算]]强度在某处反而下降。[[请改用其他曲线。]]</translation>
    </message>
    <message>
        <source>The purpose is to assess an existing structure, so fck itself is required.</source>
        <translation>检测目的是评定既有结构，因此须达到 fck 本身。</translation>
    </message>
    <message>
        <source>The purpose is to assess an existing structure, so f′c itself is required.</source>
        <translation>检测目的是评定既有结构，因此须达到 f′c 本身。</translation>
    </message>
    <message>
        <source>The purpose is to settle doubt about new concrete, so the mean needs 0.85 f′c.</source>
        <translation>检测目的是消除对新浇混凝土的疑问，因此平均值须达到 0.85 f′c。</translation>
    </message>
    <message>
        <source>The purpose is to settle doubt about supplied concrete, so 0.85 fck is required.</source>
        <translation>检测目的是消除对供应混凝土的疑问，因此须达到 0.85 fck。</translation>
    </message>
    <message>
        <source>The region takes {count}, and has {n}.[[ Take {more} more.]]</source>
        <translation>检测区域需要 {count}，现有 {n} 个。[[请再钻取 {more} 个。]]</translation>
    </message>
    <message>
        <source>The tester states that the old concrete is sound and cannot be cored. Each of its zones is multiplied by the age factor of GB 50367 and GB 50292, linear between these days: {table}.</source>
        <translation>检测人员声明该长龄期混凝土质量完好且不能钻芯。各测区强度乘以 GB 50367 和 GB 50292 的龄期修正系数，在下列天数之间线性内插：{table}。</translation>
    </message>
    <message>
        <source>The three lowest average {mean}, against 0.85 f′c = {of_mean}. The lowest is {lowest}, against 0.75 f′c = {of_each}.</source>
        <translation>最低三个的平均值为 {mean}，要求 0.85 f′c = {of_mean}。最小值为 {lowest}，要求 0.75 f′c = {of_each}。</translation>
    </message>
    <message>
        <source>The upper end is higher, and can turn a fail into a pass.</source>
        <translation>上限值较高，可能使不合格变为合格。</translation>
    </message>
    <message>
        <source>Type each core&apos;s load or its strength as tested, then its diameter and its length.</source>
        <translation>请输入每个芯样的破坏荷载或实测强度，再输入直径和高度。</translation>
    </message>
    <message>
        <source>Usable cores of this member&apos;s concrete: {n}. Judging it as a whole takes {count}.</source>
        <translation>该构件所属混凝土的可用芯样：{n} 个。整体判定需要 {count}。</translation>
    </message>
    <message>
        <source>Your own variant of a standard</source>
        <translation>自定义标准</translation>
    </message>
    <message>
        <source>Your own variant…</source>
        <translation>自定义标准…</translation>
    </message>
    <message>
        <source>[[Your//The agency&apos;s]] variant of the standard</source>
        <translation>[[您//检测单位]]自定的标准变体</translation>
    </message>
    <message>
        <source>a zone is off the curve in {all}[[. Judge each member alone]]</source>
        <translation>{all} 有测区超出测强曲线范围[[。请按单个构件判定]]</translation>
    </message>
    <message>
        <source>b, as received</source>
        <translation>b（原状）</translation>
    </message>
    <message>
        <source>b, dried</source>
        <translation>b（风干）</translation>
    </message>
    <message>
        <source>b, soaked</source>
        <translation>b（浸水）</translation>
    </message>
    <message>
        <source>curved</source>
        <translation>曲面</translation>
    </message>
    <message>
        <source>damp</source>
        <translation>潮湿</translation>
    </message>
    <message>
        <source>dry</source>
        <translation>干燥</translation>
    </message>
    <message>
        <source>it is {ratio} diameters long, and must be from {span[0]} to {span[1]}</source>
        <translation>高径比为 {ratio}，须在 {span[0]}～{span[1]} 之间</translation>
    </message>
    <message>
        <source>it takes 2 cores or more</source>
        <translation>至少需要 2 个芯样</translation>
    </message>
    <message>
        <source>it takes {count}, and there are {n}</source>
        <translation>需要 {count}，现有 {n} 个</translation>
    </message>
    <message>
        <source>its load gives {f:.1f}, and its strength is given as {given:.1f}</source>
        <translation>按破坏荷载算得 {f:.1f}，而填写的强度为 {given:.1f}</translation>
    </message>
    <message>
        <source>its load gives {f:.1f}, which is not possible[[; check the load and the diameter]]</source>
        <translation>按破坏荷载算得 {f:.1f}，不可能[[；请核对荷载和直径]]</translation>
    </message>
    <message>
        <source>its members differ in design grade[[; give another batch to {all}]]</source>
        <translation>各构件的设计强度等级不同[[；请把 {all} 另列一个检测批]]</translation>
    </message>
    <message>
        <source>its members differ in their curve[[; give another batch to {all}]]</source>
        <translation>各构件的测强曲线不同[[；请把 {all} 另列一个检测批]]</translation>
    </message>
    <message>
        <source>its prior is for the usual hammer&apos;s R</source>
        <translation>其先验只适用于普通回弹仪的 R 值</translation>
    </message>
    <message>
        <source>kN</source>
        <translation>kN</translation>
    </message>
    <message>
        <source>kc, n = 10</source>
        <translation>kc，n = 10</translation>
    </message>
    <message>
        <source>kc, n = 2</source>
        <translation>kc，n = 2</translation>
    </message>
    <message>
        <source>kc, n = 3</source>
        <translation>kc，n = 3</translation>
    </message>
    <message>
        <source>kc, n = 4</source>
        <translation>kc，n = 4</translation>
    </message>
    <message>
        <source>kc, n = 5</source>
        <translation>kc，n = 5</translation>
    </message>
    <message>
        <source>kc, n = 6</source>
        <translation>kc，n = 6</translation>
    </message>
    <message>
        <source>kc, n = 8</source>
        <translation>kc，n = 8</translation>
    </message>
    <message>
        <source>kip</source>
        <translation>kip</translation>
    </message>
    <message>
        <source>large aggregate</source>
        <translation>大粒径骨料</translation>
    </message>
    <message>
        <source>lbf</source>
        <translation>lbf</translation>
    </message>
    <message>
        <source>length/diameter {ratio}: × {factor}</source>
        <translation>高径比 {ratio}：× {factor}</translation>
    </message>
    <message>
        <source>[[say//it is not recorded]] whether the cores were tested as received, soaked or dried</source>
        <translation>[[请说明//未记录]]芯样是在原状、浸水还是风干状态下试压的</translation>
    </message>
    <message>
        <source>specially formed</source>
        <translation>特种成型</translation>
    </message>
    <message>
        <source>the column “{header}” divides “{name}” into parts, which may be different members. Match it to Floor or Building, or else choose that it is not used</source>
        <translation>“{header}”列把“{name}”分成了几段，它们可能是不同的构件。请把该列对应到楼层或楼号，或选择不使用该列</translation>
    </message>
    <message>
        <source>the corrected R is {value}, which is not possible[[; check the readings and the correction]]</source>
        <translation>修正后的 R 为 {value}，不可能[[；请核对读数和修正值]]</translation>
    </message>
    <message>
        <source>the interval&apos;s upper end, as the tester has chosen</source>
        <translation>推定区间上限值（检测人员选定）</translation>
    </message>
    <message>
        <source>the lowest core</source>
        <translation>芯样的最小值</translation>
    </message>
    <message>
        <source>the mean of the cores (n = {n})</source>
        <translation>芯样的平均值（n = {n}）</translation>
    </message>
    <message>
        <source>the path type is needed</source>
        <translation>需要测试方式</translation>
    </message>
    <message>
        <source>the whole batch is given as {size} members, and {tested} are tested</source>
        <translation>检测批的构件总数填为 {size} 个，而已检测 {tested} 个</translation>
    </message>
    <message>
        <source>these locations are too weak for the line to reach: {all}[[. Take cores there, or make them a test region of their own by giving their members a batch]]</source>
        <translation>以下测位过弱，超出直线的适用范围：{all}[[。请在该处钻取芯样，或为这些构件填写检测批，使其单独成为一个检测区域]]</translation>
    </message>
    <message>
        <source>they are for a dry, ordinary surface</source>
        <translation>只适用于干燥、普通成型的表面</translation>
    </message>
    <message>
        <source>they are for concrete that is carbonated over 6 mm</source>
        <translation>只适用于碳化深度大于 6 mm 的混凝土</translation>
    </message>
    <message>
        <source>they are for grades C20 to C50</source>
        <translation>只适用于 C20～C50</translation>
    </message>
    <message>
        <source>they end at {days:,} days</source>
        <translation>只适用到 {days:,} 天</translation>
    </message>
    <message>
        <source>{cause}. The other locations give {f}</source>
        <translation>{cause}。其余测位的结果为 {f}</translation>
    </message>
    <message>
        <source>{check}: {text} is outside {anvil}, so the hammer is out of order.[[ Have it serviced, and test again.]]</source>
        <translation>{check}：{text} 不在 {anvil} 范围内，回弹仪不合格。[[请送修后重新检测。]]</translation>
    </message>
    <message>
        <source>{curve} and from {v[youngest]} to {v[oldest]} days.</source>
        <translation>{curve}，龄期 {v[youngest]}～{v[oldest]} 天。</translation>
    </message>
    <message>
        <source>{kind} {name}: no figure.</source>
        <translation>{kind} {name}：无推定值。</translation>
    </message>
    <message>
        <source>{least} of its {size} members must be tested ({rule}), and {tested} are</source>
        <translation>{size} 个构件中须检测 {least} 个（{rule}），现有 {tested} 个</translation>
    </message>
    <message>
        <source>{least} valid cores</source>
        <translation>{least} 个有效芯样</translation>
    </message>
    <message>
        <source>{member} already has a zone {zone}. If this is another member, give it another name or add a floor column</source>
        <translation>{member} 已有测区 {zone}。如果这是另一个构件，请改用别的名称，或增加楼层列</translation>
    </message>
    <message>
        <source>{n.least} valid cores, or {n.least_small} if some are under {n.small_under} mm</source>
        <translation>{n.least} 个有效芯样，若有直径小于 {n.small_under} mm 的则为 {n.least_small} 个</translation>
    </message>
    <message>
        <source>{names} and {n} more</source>
        <translation>{names} 及另外 {n} 个</translation>
    </message>
    <message>
        <source>{rule} gives {f}.</source>
        <translation>{rule} 得 {f}。</translation>
    </message>
    <message>
        <source>{standard} has no rule for a member&apos;s strength, and so no verdict.[[ For one, take cores and choose {instead}.]]</source>
        <translation>{standard} 没有构件强度的推定方法，因此不作判定。[[如需判定，请钻取芯样并选择 {instead}。]]</translation>
    </message>
    <message>
        <source>{subject}: {title}, {basis}, following {standard}</source>
        <translation>{subject}：{title}，{basis}，按 {standard}</translation>
    </message>
    <message>
        <source>{title} has no variants</source>
        <translation>{title} 不能自定义</translation>
    </message>
    <message>
        <source>{title} in MPa, {basis}, calculated following {standard}.</source>
        <translation>{title} (MPa)，{basis}，按 {standard} 计算。</translation>
    </message>
    <message>
        <source>{title} is as {base} but for this. {readings} {curve}</source>
        <translation>{title} 除以下内容外与 {base} 相同。{readings}{curve}</translation>
    </message>
    <message>
        <source>{title} works from the cores themselves, and has no curve to calibrate</source>
        <translation>{title} 直接依据芯样，没有需要建立的测强曲线</translation>
    </message>
    <message>
        <source>{us} or {metric}</source>
        <translation>{us} 或 {metric}</translation>
    </message>
    <message>
        <source>{way} If it is sound and cannot be cored, choose the age factors.</source>
        <translation>{way}如果混凝土完好且不能钻芯，请选用龄期修正系数。</translation>
    </message>
    <message>
        <source>{way} The age factors do not apply: {why}.</source>
        <translation>{way}龄期修正系数不适用：{why}。</translation>
    </message>
    <message>
        <source>{words} A batch or grade corrects its curve with {count}.</source>
        <translation>{words}同一检测批或强度等级有 {count}时，可修正其曲线。</translation>
    </message>
    <message>
        <source>“{name}” begins again here, and may be another member. If it is, give it another name or add a floor column. If not, number the zones</source>
        <translation>“{name}”在此再次出现，可能是另一个构件。如果是，请改用别的名称或增加楼层列；如果不是，请给测区编号</translation>
    </message>
    <message>
        <source>{kind} {name}: {f}. {standing}.</source>
        <translation>{kind} {name}：{f}。{standing}。</translation>
    </message>
    <message>
        <source>{words}:</source>
        <translation>{words}：</translation>
    </message>
    <message>
        <source>The survey&apos;s curve</source>
        <translation>同本次检测的曲线</translation>
    </message>
    <message>
        <source>4.5 J hammer</source>
        <translation>4.5 J 回弹仪</translation>
    </message>
    <message>
        <source>4.5 J hammer and pulse velocity</source>
        <translation>4.5 J 回弹仪与声速综合</translation>
    </message>
    <message>
        <source>5.5 J hammer</source>
        <translation>5.5 J 回弹仪</translation>
    </message>
    <message>
        <source>Coefficient b</source>
        <translation>系数 b</translation>
    </message>
    <message>
        <source>Coefficient c</source>
        <translation>系数 c</translation>
    </message>
    <message>
        <source>Test it by cores under JGJ/T 384-2016.</source>
        <translation>请按 JGJ/T 384-2016 钻芯检测。</translation>
    </message>
    <message>
        <source>f = {a} + {b} R + {c} R², valid from {low} to {high} MPa and from {youngest} to {oldest} days.</source>
        <translation>f = {a} + {b} R + {c} R²，适用于 {low}～{high} MPa，龄期 {youngest}～{oldest} 天。</translation>
    </message>
    <message>
        <source>f = {a} R^{b}, valid from {low} to {high} MPa and from {youngest} to {oldest} days.</source>
        <translation>f = {a} R^{b}，适用于 {low}～{high} MPa，龄期 {youngest}～{oldest} 天。</translation>
    </message>
    <message>
        <source>Tested (MPa)</source>
        <translation>实测 (MPa)</translation>
    </message>
    <message>
        <source>Tested (psi)</source>
        <translation>实测 (psi)</translation>
    </message>
    <message>
        <source>zones {all}</source>
        <translation>测区 {all}</translation>
    </message>
    <message>
        <source>zones {first} to {last}</source>
        <translation>测区 {first}～{last}</translation>
    </message>
    <message>
        <source>Its lowest zone is under the grade, and would decide if its highest, near the top of the curve, read a little higher.[[ Take a core at {zone}.]]</source>
        <translation>该构件最低的测区低于设计强度等级；其最高的测区已接近测强曲线上限，读数稍高就会改按最低测区推定。[[请在{zone} 钻取芯样。]]</translation>
    </message>
    <message>
        <source>Strengths are shown rounded, and are compared unrounded.</source>
        <translation>强度按修约值显示，比较时不修约。</translation>
    </message>
    <message>
        <source>{rule} Where there are cores alone, each is taken to 0.01 MPa.</source>
        <translation>{rule}仅用芯样时，各芯样强度精确至 0.01 MPa。</translation>
    </message>
    <message>
        <source>Each zone is multiplied by the age factor {k}.</source>
        <translation>各测区强度已乘以龄期修正系数 {k}。</translation>
    </message>
    <message>
        <source>Offer “{name}” to no more surveys? Those that use it keep it.</source>
        <translation>不再向其他项目提供“{name}”？已采用它的项目不受影响。</translation>
    </message>
    <message>
        <source>The core at {place} has no usable readings beside it.[[ Complete them or, if the zone cannot be read, judge by cores alone.]]</source>
        <translation>{place} 的芯样没有可用的对应读数。[[请补全读数；该测区无法测读时，请仅用芯样判定。]]</translation>
    </message>
    <message>
        <source>The grade {text} is for the {own}, and the strengths are for the {basis}. Write it for both, as in C25/30, or in MPa.</source>
        <translation>强度等级 {text} 对应{own}，而强度值对应{basis}。请按 C25/30 的形式同时写出两者，或以 MPa 填写。</translation>
    </message>
    <message>
        <source>Weaker than where the cores can back a pass</source>
        <translation>低于芯样能支持合格判定的范围</translation>
    </message>
    <message>
        <source>Weaker than where the cores can back a pass: {all}.[[ Take a core at the weakest of them.]]</source>
        <translation>以下测区低于芯样能支持合格判定的范围：{all}。[[请在其中最弱处钻取芯样。]]</translation>
    </message>
    <message>
        <source>the curve is for horizontal tests on side faces only[[; test a side face, or judge the member by cores alone (JGJ/T 384-2016)]]</source>
        <translation>该测强曲线只适用于水平弹击浇筑侧面[[；请改测侧面，或按钻芯法（JGJ/T 384-2016）判定该构件]]</translation>
    </message>
    <message>
        <source>{cause}. If one of these holds it, match it or rename it: {all}</source>
        <translation>{cause}。如果它在以下某一列中，请指定对应关系或更改列名：{all}</translation>
    </message>
    <message>
        <source>A valid core under the grade is in no figure, because its zone is excluded: {all}.[[ Restore the zone, and judge by cores alone if it cannot be read. If the core is faulty, mark it as not valid.]]</source>
        <translation>有低于设计强度等级的有效芯样因其测区被剔除而未计入任何结果：{all}。[[请恢复该测区；该处无法测读时，请仅用芯样判定。芯样本身有缺陷时，请标为无效。]]</translation>
    </message>
    <message>
        <source>Members with no grade</source>
        <translation>未填强度等级的构件</translation>
    </message>
    <message>
        <source>&amp;Confirm</source>
        <translation>确认(&amp;C)</translation>
    </message>
    <message>
        <source>Add them up</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>Air content</source>
        <translation>含气量</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Concrete temperature</source>
        <translation>混凝土温度</translation>
    </message>
    <message>
        <source>Extra input: {headers}</source>
        <translation>附加输入：{headers}</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>不使用此列</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>不使用这些列</translation>
    </message>
    <message>
        <source>On tests that it had not seen, the model missed by {mae:.1f} on average ({basis}).</source>
        <translation>在未参与训练的试验上，模型的平均误差为 {mae:.1f}（{basis}）。</translation>
    </message>
    <message>
        <source>Or say on the left what each column holds.</source>
        <translation>也可以在左侧指定每一列的内容。</translation>
    </message>
    <message>
        <source>Pour</source>
        <translation>浇筑编号</translation>
    </message>
    <message>
        <source>Slump</source>
        <translation>坍落度</translation>
    </message>
    <message>
        <source>Target mean strength {when}, {basis}: {working}.</source>
        <translation>配制强度（{when}，{basis}）：{working}。</translation>
    </message>
    <message>
        <source>The design grade</source>
        <translation>设计强度等级</translation>
    </message>
    <message>
        <source>The measured strength</source>
        <translation>实测强度</translation>
    </message>
    <message>
        <source>They are in {unit}</source>
        <translation>单位是 {unit}</translation>
    </message>
    <message>
        <source>This takes effect when the window next opens. Open it again now? Your work stays, but for the Training tab&apos;s comparisons and a training in progress.</source>
        <translation>此设置在下次打开窗口时生效。现在重新打开吗？您的工作会保留，但“训练”页的比较结果和正在进行的训练除外。</translation>
    </message>
    <message>
        <source>Use {headers}</source>
        <translation>使用{headers}</translation>
    </message>
    <message>
        <source>an ingredient with no quantity of its own, so it is an extra input</source>
        <translation>这种材料没有对应的量，因此作为附加输入</translation>
    </message>
    <message>
        <source>cells that are not read: {n:,}. In row {row}, {cause}</source>
        <translation>未能读取的单元格：{n:,} 个。第 {row} 行：{cause}</translation>
    </message>
    <message>
        <source>cube</source>
        <translation>立方体</translation>
    </message>
    <message>
        <source>cylinder</source>
        <translation>圆柱体</translation>
    </message>
    <message>
        <source>from “{first}” to “{last}”</source>
        <translation>从“{first}”到“{last}”</translation>
    </message>
    <message>
        <source>is “{header}” the measured strength, or the design grade?</source>
        <translation>“{header}”是实测强度，还是设计强度等级？</translation>
    </message>
    <message>
        <source>it holds words and no masses, so it is kept as a category</source>
        <translation>此列是文字而不是用量，因此保留为类别</translation>
    </message>
    <message>
        <source>its cells did not line up with the headers. Check each one</source>
        <translation>此行的单元格曾与表头不对应。请逐个核对</translation>
    </message>
    <message>
        <source>no column is matched to Strength. Which holds it?</source>
        <translation>没有一列对应“强度”。哪一列是强度？</translation>
    </message>
    <message>
        <source>prism</source>
        <translation>棱柱体</translation>
    </message>
    <message>
        <source>read as the age, by its values</source>
        <translation>根据数值判断，按龄期读取</translation>
    </message>
    <message>
        <source>results that are still to come: {n:,}</source>
        <translation>尚未得出的结果：{n:,} 个</translation>
    </message>
    <message>
        <source>the column {headers} is not used, and may belong to the mix. What does it hold?</source>
        <translation>{headers}列未被使用，但可能属于配合比。它是什么？</translation>
    </message>
    <message>
        <source>the columns {headers} all look like a strength. Which holds the concrete&apos;s?</source>
        <translation>{headers}列都像是强度。哪一列是混凝土的强度？</translation>
    </message>
    <message>
        <source>the columns {headers} all look like “{quantity}”. Use only one of them</source>
        <translation>{headers}列都像是“{quantity}”。请只使用其中一列</translation>
    </message>
    <message>
        <source>the columns {headers} all look like “{quantity}”. Which is it?</source>
        <translation>{headers}列都像是“{quantity}”。应使用哪一列？</translation>
    </message>
    <message>
        <source>the columns {headers} are not used, and may belong to the mix. What do they hold?</source>
        <translation>{headers}列未被使用，但可能属于配合比。它们是什么？</translation>
    </message>
    <message>
        <source>the file is not Unicode, and is read as {encoding}. If its words look garbled, choose another encoding</source>
        <translation>文件不是 Unicode 编码，已按 {encoding} 读取。如果文字显示为乱码，请选择其他编码</translation>
    </message>
    <message>
        <source>the row and the header have different numbers of cells. Where spaces part the cells, a header cannot hold one, and no cell can be blank</source>
        <translation>此行与表头的单元格数不同。用空格分隔单元格时，表头中不能含有空格，单元格也不能留空</translation>
    </message>
    <message>
        <source>the strengths in {headers} are about {value:.4g}, which is not likely in {unit}. What is their unit?</source>
        <translation>{headers}中的强度约为 {value:.4g}，不像是以 {unit} 为单位。单位是什么？</translation>
    </message>
    <message>
        <source>this is a web page or an XML file, whatever its name says. Open it in a spreadsheet program, and save it as xlsx</source>
        <translation>不论文件名如何，这实际上是网页或 XML 文件。请用电子表格程序打开，另存为 xlsx</translation>
    </message>
    <message>
        <source>{headers} differ by about {share:.0%} in nearly every row, so they are not specimens of one set. Which is to be used?</source>
        <translation>{headers}几乎每一行都相差约 {share:.0%}，因此不是同一组试件。应使用哪一列？</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low}～{high}</translation>
    </message>
    <message>
        <source>{mean:.1f}, as asked</source>
        <translation>{mean:.1f}（指定值）</translation>
    </message>
    <message>
        <source>{n:,} formulas were never calculated, and have no value. Open the workbook in a spreadsheet program, recalculate it and save it</source>
        <translation>有 {n:,} 个公式从未计算，没有数值。请用电子表格程序打开工作簿，重新计算后保存</translation>
    </message>
    <message>
        <source>{n:,} rows are hidden in the spreadsheet, from row {first} on, and are read too</source>
        <translation>电子表格中从第 {first} 行起有 {n:,} 行被隐藏，这些行也已读取</translation>
    </message>
    <message>
        <source>{shape} of unstated size</source>
        <translation>尺寸未注明的{shape}</translation>
    </message>
    <message>
        <source>{size} mm prism</source>
        <translation>{size} mm 棱柱体</translation>
    </message>
    <message>
        <source>{size} mm specimen</source>
        <translation>{size} mm 试件</translation>
    </message>
    <message>
        <source>{what} depends on the order of day, month and year. Choose it as the column&apos;s unit: day first, month first or year first</source>
        <translation>{what}取决于年、月、日的顺序。请在该列的单位中选择：日在前、月在前或年在前</translation>
    </message>
    <message>
        <source>“{header}” is {what}</source>
        <translation>“{header}”是{what}</translation>
    </message>
    <message>
        <source>“{text}” may be another specimen than “{other}”. Write each one&apos;s shape and size, such as cube 100, or set the column to not used</source>
        <translation>“{text}”与“{other}”可能不是同一种试件。请写明各自的形状和尺寸（如 cube 100），或将此列设为不使用</translation>
    </message>
    <message>
        <source>this is the file being read, or one read before; save under another name</source>
        <translation>这是正在读取或曾经读取的文件，请用其他名称保存</translation>
    </message>
    <message>
        <source>most mixes fill about {v:.2f} m³. Are the masses in {unit}?</source>
        <translation>大多数配合比的体积约为 {v:.2f} m³。用量的单位是 {unit} 吗？</translation>
    </message>
    <message>
        <source>the ages in “{header}” run from {low:g} to {high:g}, which is not likely in {unit}. What is their unit?</source>
        <translation>“{header}”中的龄期从 {low:g} 到 {high:g}，不像是以{unit}为单位。单位是什么？</translation>
    </message>
    <message>
        <source>months</source>
        <translation>个月</translation>
    </message>
    <message>
        <source>not used, although it may belong to the mix</source>
        <translation>未使用，但它可能属于配合比</translation>
    </message>
    <message>
        <source>read as each row&apos;s unit for “{title}”</source>
        <translation>作为各行“{title}”的单位读取</translation>
    </message>
    <message>
        <source>read in cm, by its values</source>
        <translation>根据数值判断，按 cm 读取</translation>
    </message>
    <message>
        <source>rows with no mix, which are read as further tests of the mix above them: {n:,}, from row {first} on</source>
        <translation>没有配合比的行已按上一行配合比的其他试验读取：从第 {first} 行起，共 {n:,} 行</translation>
    </message>
    <message>
        <source>10 kg more water adds strength to {share:.0f} % of its mixes (up to {worst:.1f} MPa)</source>
        <translation>多加 10 kg 水反而使其 {share:.0f} % 的配合比强度提高（最多 {worst:.1f} MPa）</translation>
    </message>
    <message>
        <source>20 kg more cement weakens {share:.0f} % of its mixes (by up to {worst:.1f} MPa)</source>
        <translation>多加 20 kg 水泥反而使其 {share:.0f} % 的配合比强度降低（最多 {worst:.1f} MPa）</translation>
    </message>
    <message>
        <source>90 % interval: {interval:.1f}. 5 % lower bound: {lower:.1f}.</source>
        <translation>90 % 区间：{interval:.1f}。5 % 下限：{lower:.1f}。</translation>
    </message>
    <message>
        <source>96 published studies</source>
        <translation>96 项已发表的研究</translation>
    </message>
    <message>
        <source>A regression fitted across labs and updated, with a Gaussian process around it</source>
        <translation>由多个试验室拟合并用您的试验更新的回归式，外加高斯过程</translation>
    </message>
    <message>
        <source>A regression on water/binder, additions and age, fitted across labs</source>
        <translation>由多个试验室拟合的回归式，自变量为水胶比、掺合料和龄期</translation>
    </message>
    <message>
        <source>Adapted from “{base}”. RMSE on your tests: {before:.1f} before, {after:.1f} after, on tests that were held out.{remarks}</source>
        <translation>由“{base}”校正而来。在您的试验上的 RMSE：校正前 {before:.1f}，校正后 {after:.1f}（按留出的试验计）。{remarks}</translation>
    </message>
    <message>
        <source>Added or taken away ({unit})</source>
        <translation>增减量（{unit}）</translation>
    </message>
    <message>
        <source>Age of the early result</source>
        <translation>早期强度的龄期</translation>
    </message>
    <message>
        <source>All aggregate</source>
        <translation>骨料总量</translation>
    </message>
    <message>
        <source>All solids</source>
        <translation>固体总量</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>同往常</translation>
    </message>
    <message>
        <source>At (days)</source>
        <translation>龄期（天）</translation>
    </message>
    <message>
        <source>Blank: as the latest pour</source>
        <translation>留空：同最近一次浇筑</translation>
    </message>
    <message>
        <source>Designing a mix needs a model of strength.</source>
        <translation>配合比设计需要强度模型。</translation>
    </message>
    <message>
        <source>Early result</source>
        <translation>早期强度</translation>
    </message>
    <message>
        <source>Error ({unit})</source>
        <translation>误差（{unit}）</translation>
    </message>
    <message>
        <source>Estimated slump (mm)</source>
        <translation>坍落度估计值（mm）</translation>
    </message>
    <message>
        <source>Estimated slump. 90 % interval: {interval:.0f}.</source>
        <translation>坍落度估计值。90 % 区间：{interval:.0f}。</translation>
    </message>
    <message>
        <source>Estimated strength at {age:g} days, {basis}.</source>
        <translation>{age:g} 天强度估计值，{basis}。</translation>
    </message>
    <message>
        <source>Estimated strength of this pour at {age:g} days, given its result; {basis}.</source>
        <translation>根据已有结果估计的本次浇筑 {age:g} 天强度；{basis}。</translation>
    </message>
    <message>
        <source>Estimated strength, {basis}.</source>
        <translation>强度估计值，{basis}。</translation>
    </message>
    <message>
        <source>Fitting, and testing on unseen data</source>
        <translation>正在拟合，并用未参与训练的数据检验</translation>
    </message>
    <message>
        <source>I have a 7-day &amp;result</source>
        <translation>已有 7 天强度(&amp;R)</translation>
    </message>
    <message>
        <source>Importance ({unit})</source>
        <translation>重要性（{unit}）</translation>
    </message>
    <message>
        <source>It also predicts slump. {errors}.</source>
        <translation>它也预测坍落度。{errors}。</translation>
    </message>
    <message>
        <source>Its interval held over 90 % of the tests of labs that were left out of it.</source>
        <translation>对于未参与拟合的试验室，其区间覆盖了 90 % 以上的试验。</translation>
    </message>
    <message>
        <source>Largest misses in {unit}, to check for slips: {rows}</source>
        <translation>误差最大的行 ({unit})，请检查是否有笔误：{rows}</translation>
    </message>
    <message>
        <source>Later pours</source>
        <translation>后续浇筑</translation>
    </message>
    <message>
        <source>Learning the slump</source>
        <translation>正在学习坍落度</translation>
    </message>
    <message>
        <source>MPa, at an age of</source>
        <translation>MPa，龄期</translation>
    </message>
    <message>
        <source>Mean size of its part ({unit})</source>
        <translation>贡献的平均大小（{unit}）</translation>
    </message>
    <message>
        <source>Measured ({unit})</source>
        <translation>实测值（{unit}）</translation>
    </message>
    <message>
        <source>No chance of success is given until you train on your own tests.</source>
        <translation>用您自己的试验训练之前，不给出成功概率。</translation>
    </message>
    <message>
        <source>Other labs</source>
        <translation>其他试验室</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测对象</translation>
    </message>
    <message>
        <source>Predicted ({unit})</source>
        <translation>预测值（{unit}）</translation>
    </message>
    <message>
        <source>Predicted − measured ({unit})</source>
        <translation>预测值 − 实测值（{unit}）</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Seeds to judge on</source>
        <translation>用于评判的种子数</translation>
    </message>
    <message>
        <source>Should the file hold your tests, with their mixes and strengths? Without them it cannot mark an untested combination, list the nearest tests or design a mix, and its intervals may be wider.

Either way, the mixes&apos; proportions can be read from an automatic, adapted, Gaussian process or SVR model, with their approximate strengths.</source>
        <translation>文件中是否包含您的试验（配合比及强度）？不包含时，模型无法标出未经试验的组合、列出最相近的试验或设计配合比，区间也可能更宽。

无论是否包含，从自动、校正、高斯过程或 SVR 模型中都能读出配合比及其大致强度。</translation>
    </message>
    <message>
        <source>Since about {since}, strengths are {share:.0f} % {side} before. The model follows that, and without a casting date it predicts for {date}.</source>
        <translation>大约自 {since} 起，强度{side}此前 {share:.0f} %。模型已跟随这一变化；未给出成型日期时，按 {date} 预测。</translation>
    </message>
    <message>
        <source>Slump: about {slump:.0f} (90 % interval: {interval:.0f}).</source>
        <translation>坍落度：约 {slump:.0f}（90 % 区间：{interval:.0f}）。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Starts from “{name}”, which stays as it is.</source>
        <translation>以“{name}”为起点，该模型本身不变。</translation>
    </message>
    <message>
        <source>Test &amp;on:</source>
        <translation>检验方式(&amp;O)：</translation>
    </message>
    <message>
        <source>Tested range</source>
        <translation>试验值范围</translation>
    </message>
    <message>
        <source>Tested slumps: {span}</source>
        <translation>试验坍落度：{span}</translation>
    </message>
    <message>
        <source>Testing on unseen data</source>
        <translation>正在用未参与训练的数据检验</translation>
    </message>
    <message>
        <source>The automatic method without its averaging of the nearest tests.</source>
        <translation>不对最相近的试验取平均的自动方法。</translation>
    </message>
    <message>
        <source>The automatic method works with any number.</source>
        <translation>自动方法对行数没有要求。</translation>
    </message>
    <message>
        <source>The automatic method, starting from another model.</source>
        <translation>以另一个模型为起点的自动方法。</translation>
    </message>
    <message>
        <source>The early result must be from a younger age than the one predicted ({age:g}).</source>
        <translation>早期强度的龄期必须小于预测龄期（{age:g}）。</translation>
    </message>
    <message>
        <source>The first error is the mean of {count} seeds, and its ± includes their spread.</source>
        <translation>第一个误差是 {count} 个种子的平均值，其 ± 包含种子之间的差异。</translation>
    </message>
    <message>
        <source>The first model may have seen these mixes, so the error before is flattered, and the error after was measured without its help.</source>
        <translation>原模型可能见过这些配合比，因此校正前的误差偏小；校正后的误差是在不借助原模型的情况下测得的。</translation>
    </message>
    <message>
        <source>The model has no tests at {age:g} days, so the gain from then on is other labs&apos;.</source>
        <translation>模型没有 {age:g} 天的试验，此后的强度增长取自其他试验室。</translation>
    </message>
    <message>
        <source>The result is {side} what this mix gives at {age:g} days ({interval:.1f}). Check the test and the batch.</source>
        <translation>该结果{side}此配合比 {age:g} 天的通常范围（{interval:.1f}）。请核查试验和这盘混凝土。</translation>
    </message>
    <message>
        <source>The starter model holds no tests. Train on your own to see this.</source>
        <translation>入门模型不含试验数据。用您自己的试验训练后即可查看。</translation>
    </message>
    <message>
        <source>This model does not behave as concrete does: {breaches}. Do not use it to compare or design mixes.</source>
        <translation>该模型不符合混凝土的规律：{breaches}。请勿用它比较或设计配合比。</translation>
    </message>
    <message>
        <source>This model explains little of the results that it had not seen (R² {r2:.2f}). Do not rely on it: check the table for slips and wrong matches, or add tests.</source>
        <translation>该模型对未参与训练的结果解释力很低（R² {r2:.2f}）。请勿依赖：请检查数据表有无笔误或列匹配错误，或补充试验。</translation>
    </message>
    <message>
        <source>This model knows other materials than yours. At other labs it typically missed by {rmse:.1f} (RMSE), so its interval is wide. Train on your own tests, however few.</source>
        <translation>该模型学的是别处的材料。在其他试验室，它的典型误差为 {rmse:.1f}（RMSE），因此区间很宽。请用您自己的试验训练，再少也可以。</translation>
    </message>
    <message>
        <source>Training needs a table of tests</source>
        <translation>训练需要一张试验数据表</translation>
    </message>
    <message>
        <source>Training tests with their results, the most alike first.</source>
        <translation>训练用的试验及其结果，最相近的在前。</translation>
    </message>
    <message>
        <source>Unexpected</source>
        <translation>出乎预期</translation>
    </message>
    <message>
        <source>What other labs have found, updated by your tests from the first mix on.</source>
        <translation>以其他试验室的规律为起点，从第一个配合比起即用您的试验更新。</translation>
    </message>
    <message>
        <source>What suits the table</source>
        <translation>按数据表自动选择</translation>
    </message>
    <message>
        <source>Width ({unit})</source>
        <translation>宽度（{unit}）</translation>
    </message>
    <message>
        <source>With so few mixes the model leans on what other labs have found, and its error is only roughly known. Each further mix narrows its interval.</source>
        <translation>配合比很少，模型主要依靠其他试验室的规律，其误差也只是粗略估计。每增加一个配合比，区间都会收窄。</translation>
    </message>
    <message>
        <source>Without a casting date, it predicts for the latest pour&apos;s ({date}).</source>
        <translation>未给出成型日期时，按最近一次浇筑的日期（{date}）预测。</translation>
    </message>
    <message>
        <source>a higher water/binder ratio adds strength to {share:.0f} % of its mixes (up to {worst:.1f} MPa)</source>
        <translation>提高水胶比反而使其 {share:.0f} % 的配合比强度提高（最多 {worst:.1f} MPa）</translation>
    </message>
    <message>
        <source>a higher water/cement ratio adds strength to {share:.0f} % of its mixes (up to {worst:.1f} MPa)</source>
        <translation>提高水灰比反而使其 {share:.0f} % 的配合比强度提高（最多 {worst:.1f} MPa）</translation>
    </message>
    <message>
        <source>every result is the same, so there is nothing to learn</source>
        <translation>所有结果都相同，无从学习</translation>
    </message>
    <message>
        <source>higher than</source>
        <translation>高于</translation>
    </message>
    <message>
        <source>holding out the latest pours needs casting dates, and some 25 pours over months</source>
        <translation>留出最近的浇筑需要成型日期，且要有数月内约 25 次浇筑</translation>
    </message>
    <message>
        <source>it is cast long before or after the tests ({first} to {last})</source>
        <translation>成型日期远早于或远晚于试验（{first} 至 {last}）</translation>
    </message>
    <message>
        <source>its result of {result:.4g} is BELOW the interval</source>
        <translation>实测值 {result:.4g} 低于区间下限</translation>
    </message>
    <message>
        <source>its result of {result:.4g} is above the interval</source>
        <translation>实测值 {result:.4g} 高于区间上限</translation>
    </message>
    <message>
        <source>lower than</source>
        <translation>低于</translation>
    </message>
    <message>
        <source>no column is matched to {quantity}. Say which column holds it</source>
        <translation>没有与“{quantity}”匹配的列。请指明它在哪一列</translation>
    </message>
    <message>
        <source>no test had “{label}” as {quantity}, so the interval is wider</source>
        <translation>没有{quantity}为“{label}”的试验，因此区间更宽</translation>
    </message>
    <message>
        <source>only a model of strength can be adapted</source>
        <translation>只有强度模型可以校正</translation>
    </message>
    <message>
        <source>slump is not predicted ({why})</source>
        <translation>不预测坍落度（{why}）</translation>
    </message>
    <message>
        <source>swapping 10 kg of stone for sand moves {share:.0f} % of its mixes by over 2 MPa (up to {worst:.1f} MPa)</source>
        <translation>把 10 kg 石子换成砂，其 {share:.0f} % 的配合比强度变化超过 2 MPa（最多 {worst:.1f} MPa）</translation>
    </message>
    <message>
        <source>the result is far from those tested ({span})</source>
        <translation>结果远离试验值（{span}）</translation>
    </message>
    <message>
        <source>the table has no mix proportions to learn from</source>
        <translation>数据表中没有可供学习的材料用量</translation>
    </message>
    <message>
        <source>there are no casting dates, so every row is predicted as if cast on {date}</source>
        <translation>没有成型日期，因此每一行都按 {date} 成型预测</translation>
    </message>
    <message>
        <source>there is no column for {quantity}, so it is taken as usual</source>
        <translation>没有“{quantity}”列，因此按往常情况处理</translation>
    </message>
    <message>
        <source>type it with the year first, as in {date}</source>
        <translation>请按年份在前的格式输入，如 {date}</translation>
    </message>
    <message>
        <source>{breaches} The automatic method is built to keep these laws.</source>
        <translation>{breaches}自动方法在构造上遵守这些规律。</translation>
    </message>
    <message>
        <source>{counts} Results outside their own interval: {count}; one in ten is usual.</source>
        <translation>{counts}实测值超出自身区间的行数：{count}（通常约占十分之一）。</translation>
    </message>
    <message>
        <source>{method} predicts strength alone</source>
        <translation>{method}只能预测强度</translation>
    </message>
    <message>
        <source>{name} (slump)</source>
        <translation>{name}（坍落度）</translation>
    </message>
    <message>
        <source>{share:.0f} % of its mixes lose strength with age (up to {worst:.1f} MPa)</source>
        <translation>其 {share:.0f} % 的配合比强度随龄期下降（最多 {worst:.1f} MPa）</translation>
    </message>
    <message>
        <source>Boosted trees, averaged with a smooth surface through the slumps.</source>
        <translation>梯度提升与穿过各坍落度的光滑曲面取平均。</translation>
    </message>
    <message>
        <source>The table is large, so it learned from a sample of it. Compare it with Boosting.</source>
        <translation>数据表很大，模型只学习了其中的抽样。请与梯度提升方法比较。</translation>
    </message>
    <message>
        <source>The table is large, so it learned from the latest pours and a sample of the others.</source>
        <translation>数据表很大，模型学习了最近的浇筑及其余浇筑的抽样。</translation>
    </message>
    <message>
        <source>One mix is too few to measure this.</source>
        <translation>只有一个配合比，无法测定此项。</translation>
    </message>
    <message>
        <source>Train it again to measure this.</source>
        <translation>重新训练即可测定此项。</translation>
    </message>
    <message>
        <source>Trees for slump</source>
        <translation>树的数量（坍落度）</translation>
    </message>
    <message>
        <source>the model&apos;s tests state no age, so this is its strength at their age</source>
        <translation>模型的试验未注明龄期，此值为那些试验龄期下的强度</translation>
    </message>
    <message>
        <source>“{text}” is far from the other pours&apos; dates. Is its year mistyped?</source>
        <translation>“{text}”与其他浇筑的日期相差很远。年份是否有误？</translation>
    </message>
    <message>
        <source>% of its mix&apos;s level</source>
        <translation>占该配合比水平的 %</translation>
    </message>
    <message>
        <source>&amp;Close the alarm</source>
        <translation>关闭警报(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Go on</source>
        <translation>继续(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Judge as a lot</source>
        <translation>作为一批评定(&amp;J)</translation>
    </message>
    <message>
        <source>&amp;Keep the ledger</source>
        <translation>保存台账(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Ledger:</source>
        <translation>台账(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Mix:</source>
        <translation>配合比(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;Month:</source>
        <translation>月份(&amp;M)：</translation>
    </message>
    <message>
        <source>&amp;New pour</source>
        <translation>新增浇筑(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open a ledger…</source>
        <translation>打开台账(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Period:</source>
        <translation>统计期(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Production guide</source>
        <translation>生产控制指南(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Save the forecasts…</source>
        <translation>保存预测(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Save the monthly report…</source>
        <translation>保存质量月报(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Save this lot&apos;s sheet…</source>
        <translation>保存本批评定表(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Standard:</source>
        <translation>标准(&amp;S)：</translation>
    </message>
    <message>
        <source>&amp;Update from a file…</source>
        <translation>从文件更新(&amp;U)…</translation>
    </message>
    <message>
        <source>&amp;Update the ledger</source>
        <translation>更新台账(&amp;U)</translation>
    </message>
    <message>
        <source>90 % interval</source>
        <translation>90 % 区间</translation>
    </message>
    <message>
        <source>A ledger of pours</source>
        <translation>浇筑台账</translation>
    </message>
    <message>
        <source>A pour&apos;s rows at one age:</source>
        <translation>同一浇筑、同一龄期的多行：</translation>
    </message>
    <message>
        <source>A result cannot be read: {pours}. Mend it, or exclude its row.</source>
        <translation>有结果无法读取：{pours}。请改正，或排除该行。</translation>
    </message>
    <message>
        <source>A set has under {least} specimens: {pours}. Complete it, or exclude its row.</source>
        <translation>有一组试件少于 {least} 个：{pours}。请补齐，或排除该行。</translation>
    </message>
    <message>
        <source>ACI 318: a result is the mean of two 150 mm cylinders or of three 100 mm ones.</source>
        <translation>ACI 318：一个结果为 2 个 150 mm 或 3 个 100 mm 圆柱体的平均值。</translation>
    </message>
    <message>
        <source>Add a &amp;note…</source>
        <translation>添加备注(&amp;N)…</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>添加一列</translation>
    </message>
    <message>
        <source>Add a column…</source>
        <translation>添加一列…</translation>
    </message>
    <message>
        <source>Add a note</source>
        <translation>添加备注</translation>
    </message>
    <message>
        <source>Age of the grade</source>
        <translation>设计龄期</translation>
    </message>
    <message>
        <source>Age of the grades (days):</source>
        <translation>设计龄期（天）：</translation>
    </message>
    <message>
        <source>All mixes together</source>
        <translation>全部配合比</translation>
    </message>
    <message>
        <source>All pours</source>
        <translation>全部浇筑</translation>
    </message>
    <message>
        <source>Alt+1 to 8: page</source>
        <translation>Alt+1～8：切换页面</translation>
    </message>
    <message>
        <source>Any mix</source>
        <translation>任何配合比</translation>
    </message>
    <message>
        <source>As of the ledger&apos;s last day, {day}</source>
        <translation>截至台账最后一天 {day}</translation>
    </message>
    <message>
        <source>As of {day}</source>
        <translation>截至 {day}</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>不应小于</translation>
    </message>
    <message>
        <source>At {age:g} days: {estimate} {unit}, and {span} in nine cases of ten.</source>
        <translation>{age:g} 天强度：{estimate} {unit}，十次中有九次在 {span} 之间。</translation>
    </message>
    <message>
        <source>Based on</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Basis: {why}.</source>
        <translation>依据：{why}。</translation>
    </message>
    <message>
        <source>By grade</source>
        <translation>按强度等级</translation>
    </message>
    <message>
        <source>By mix</source>
        <translation>按配合比</translation>
    </message>
    <message>
        <source>By month</source>
        <translation>按月</translation>
    </message>
    <message>
        <source>By quarter</source>
        <translation>按季度</translation>
    </message>
    <message>
        <source>CUSUM (%)</source>
        <translation>累积和（%）</translation>
    </message>
    <message>
        <source>CUSUM of a fall (% of its limit)</source>
        <translation>下降方向的累积和（占限值的 %）</translation>
    </message>
    <message>
        <source>CUSUM:</source>
        <translation>累积和：</translation>
    </message>
    <message>
        <source>Cast</source>
        <translation>成型日期</translation>
    </message>
    <message>
        <source>Cast from {first} to {last}.</source>
        <translation>成型日期 {first} 至 {last}。</translation>
    </message>
    <message>
        <source>Cast from:</source>
        <translation>成型日期从：</translation>
    </message>
    <message>
        <source>Cells that cannot be used: {count:,}. The Ledger page lists them.</source>
        <translation>有 {count:,} 个单元格无法使用，详见“台账”页。</translation>
    </message>
    <message>
        <source>Cement supplier</source>
        <translation>水泥厂家</translation>
    </message>
    <message>
        <source>Cement, until there is history:</source>
        <translation>水泥（尚无历史数据时）：</translation>
    </message>
    <message>
        <source>Chance of grade</source>
        <translation>达标概率</translation>
    </message>
    <message>
        <source>Chance of reaching {grade}: {chance}.</source>
        <translation>达到 {grade} 的概率：{chance}。</translation>
    </message>
    <message>
        <source>Changes in strength</source>
        <translation>强度变化</translation>
    </message>
    <message>
        <source>Continuous production</source>
        <translation>连续生产</translation>
    </message>
    <message>
        <source>Control charts</source>
        <translation>控制图</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>评定条件</translation>
    </message>
    <message>
        <source>Curing</source>
        <translation>养护条件</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>删除…</translation>
    </message>
    <message>
        <source>Deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>E&amp;xclude or restore</source>
        <translation>排除或恢复(&amp;X)</translation>
    </message>
    <message>
        <source>EN 206: a result is the mean of its specimens, and is doubted if their range is over 15 % of it.</source>
        <translation>EN 206：一个结果为其各试件的平均值；极差超过平均值的 15 % 时，该结果存疑。</translation>
    </message>
    <message>
        <source>Each forecast used only what was known at the time.</source>
        <translation>每次预测只用了当时已知的数据。</translation>
    </message>
    <message>
        <source>Each forecast was made without that pour&apos;s later results.</source>
        <translation>每次预测都没有用到该次浇筑的后期结果。</translation>
    </message>
    <message>
        <source>Each is a set</source>
        <translation>每行是一组试件</translation>
    </message>
    <message>
        <source>Each is one specimen</source>
        <translation>每行是一个试件</translation>
    </message>
    <message>
        <source>Early result standing in</source>
        <translation>暂以早期结果推算</translation>
    </message>
    <message>
        <source>Early results</source>
        <translation>早期结果</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>评定</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Every mean of three consecutive results, and every result</source>
        <translation>任意连续三组的平均值，以及每组结果</translation>
    </message>
    <message>
        <source>Every mix with enough results is over its target strength.</source>
        <translation>结果足够的配合比均高于其配制强度。</translation>
    </message>
    <message>
        <source>Excluded, or entered twice: {pours}.</source>
        <translation>已排除或重复录入：{pours}。</translation>
    </message>
    <message>
        <source>Fails</source>
        <translation>不合格</translation>
    </message>
    <message>
        <source>Fall</source>
        <translation>下降</translation>
    </message>
    <message>
        <source>Fin&amp;d:</source>
        <translation>查找(&amp;D)：</translation>
    </message>
    <message>
        <source>For which casting date?</source>
        <translation>针对哪个成型日期？</translation>
    </message>
    <message>
        <source>Forecast</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Forecast from their {age:g}-day results, {count:,} past pours were missed by {ours:.1f} (RMSE). The usual ratio rule missed them by {ratio:.1f}. The 90 % interval held {held:.0f} % of them. {how}</source>
        <translation>由 {age:g} 天结果预测以往 {count:,} 次浇筑，均方根误差为 {ours:.1f}；常用的比值法为 {ratio:.1f}。其中 {held:.0f} % 落在 90 % 区间内。{how}</translation>
    </message>
    <message>
        <source>Forecast, 90 % interval</source>
        <translation>预测值及 90 % 区间</translation>
    </message>
    <message>
        <source>Forecasts</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>计算式</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>From C60 up, give your own factor for the {specimen}.</source>
        <translation>C60 及以上，请给出{specimen}的自定换算系数。</translation>
    </message>
    <message>
        <source>From this day on, each mix&apos;s level is learned anew.</source>
        <translation>从这一天起，重新确定各配合比的强度水平。</translation>
    </message>
    <message>
        <source>From which casting date is each mix&apos;s level to be learned anew?
Do this after a change that is meant to stay, such as new mix designs.</source>
        <translation>从哪个成型日期起重新确定各配合比的强度水平？
在有意且长期的调整（如更换配合比）之后使用。</translation>
    </message>
    <message>
        <source>From “{source}”. New rows: {added:,}. Rows that are here already: {known:,}, with {filled:,} cells newly filled and {changed:,} changed. {columns}</source>
        <translation>来自“{source}”。新增 {added:,} 行。已有 {known:,} 行，其中新填 {filled:,} 个单元格，改动 {changed:,} 个。{columns}</translation>
    </message>
    <message>
        <source>GB 50164: from 30 results or more, a plant&apos;s σ is at most 3.0 MPa under C20, 3.5 MPa from C20 to C40, and 4.0 MPa above.</source>
        <translation>GB 50164：按不少于 30 组结果计算，搅拌站的 σ 在 C20 以下不大于 3.0 MPa，C20～C40 不大于 3.5 MPa，更高等级不大于 4.0 MPa。</translation>
    </message>
    <message>
        <source>GB/T 50107: a known σ comes from 45 results or more over 60 to 90 days, and is at least 2.5 MPa.</source>
        <translation>GB/T 50107：已知标准差取自 60～90 天内不少于 45 组结果，且不小于 2.5 MPa。</translation>
    </message>
    <message>
        <source>Grade of all pours:</source>
        <translation>全部浇筑的强度等级：</translation>
    </message>
    <message>
        <source>Grades, for pours that state none</source>
        <translation>未注明等级的浇筑所用的强度等级</translation>
    </message>
    <message>
        <source>Initial production</source>
        <translation>初始生产</translation>
    </message>
    <message>
        <source>Initial production for {n} results, then continuous production</source>
        <translation>前 {n} 组按初始生产，其后按连续生产</translation>
    </message>
    <message>
        <source>It would fail with a pour whose grade or date is unknown: {pours}. Mend or exclude that row.</source>
        <translation>若计入等级或日期不明的浇筑，本批将不合格：{pours}。请改正或排除该行。</translation>
    </message>
    <message>
        <source>Its header, such as “3-day strength” or “Water (kg/m³)”:</source>
        <translation>列标题，如“3天强度”或“水 (kg/m³)”：</translation>
    </message>
    <message>
        <source>Its mean is under its target.</source>
        <translation>其平均值低于配制强度。</translation>
    </message>
    <message>
        <source>Judging</source>
        <translation>评定设置</translation>
    </message>
    <message>
        <source>Keep it as a &amp;separate ledger</source>
        <translation>另存为单独的台账(&amp;S)</translation>
    </message>
    <message>
        <source>Learning from the ledger…</source>
        <translation>正在根据台账学习…</translation>
    </message>
    <message>
        <source>Least σ under EN 206</source>
        <translation>EN 206 的 σ 下限</translation>
    </message>
    <message>
        <source>Least σ under EN 206 (MPa):</source>
        <translation>EN 206 的 σ 下限（MPa）：</translation>
    </message>
    <message>
        <source>Ledger</source>
        <translation>台账</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>检验批</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>检验批</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Lowest mean of three</source>
        <translation>三组平均值的最小值</translation>
    </message>
    <message>
        <source>Lowest result</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>富余</translation>
    </message>
    <message>
        <source>Mean of five</source>
        <translation>五组移动平均</translation>
    </message>
    <message>
        <source>Mean of {count}</source>
        <translation>{count} 组的平均值</translation>
    </message>
    <message>
        <source>Mix</source>
        <translation>配合比</translation>
    </message>
    <message>
        <source>Mix {number}</source>
        <translation>配合比 {number}</translation>
    </message>
    <message>
        <source>Mixes</source>
        <translation>配合比</translation>
    </message>
    <message>
        <source>Mixes and monthly report</source>
        <translation>配合比与月报</translation>
    </message>
    <message>
        <source>Mo&amp;re</source>
        <translation>更多(&amp;R)</translation>
    </message>
    <message>
        <source>Monthly quality report for {month}</source>
        <translation>混凝土质量月报（{month}）</translation>
    </message>
    <message>
        <source>My plant</source>
        <translation>我的搅拌站</translation>
    </message>
    <message>
        <source>NOT MET</source>
        <translation>不满足</translation>
    </message>
    <message>
        <source>New &amp;baseline…</source>
        <translation>新基准(&amp;B)…</translation>
    </message>
    <message>
        <source>New baseline</source>
        <translation>新基准</translation>
    </message>
    <message>
        <source>No grade</source>
        <translation>无强度等级</translation>
    </message>
    <message>
        <source>No grade is given, so no chance of reaching one can be shown.</source>
        <translation>未给出强度等级，因此无法显示达标概率。</translation>
    </message>
    <message>
        <source>No lasting change began in the six months to the end of this one.</source>
        <translation>截至本月末的六个月内，强度没有出现持续变化。</translation>
    </message>
    <message>
        <source>No mix has both a grade and enough results yet.</source>
        <translation>还没有既有强度等级、结果又足够的配合比。</translation>
    </message>
    <message>
        <source>No pour was cast in this period.</source>
        <translation>此期间没有浇筑。</translation>
    </message>
    <message>
        <source>No pour was cast in {month}.</source>
        <translation>{month} 没有浇筑。</translation>
    </message>
    <message>
        <source>No row has that.</source>
        <translation>没有包含该内容的行。</translation>
    </message>
    <message>
        <source>No specimen is due in the next three days.</source>
        <translation>今后三天没有到期的试件。</translation>
    </message>
    <message>
        <source>No verdict yet. {obstacle} By the forecasts, its chance of passing is {chance}.</source>
        <translation>暂不评定。{obstacle}按预测，本批合格的概率为 {chance}。</translation>
    </message>
    <message>
        <source>No verdict. {obstacle}</source>
        <translation>不予评定。{obstacle}</translation>
    </message>
    <message>
        <source>Non-statistical method, for under 10 results</source>
        <translation>非统计方法（少于 10 组）</translation>
    </message>
    <message>
        <source>None of its rows is in the ledger. Is it of the same plant?</source>
        <translation>文件中没有一行已在台账里。它是同一搅拌站的吗？</translation>
    </message>
    <message>
        <source>Normal hardening</source>
        <translation>普通硬化</translation>
    </message>
    <message>
        <source>Not enough results yet: it takes three.</source>
        <translation>结果还不够：至少需要三组。</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>未说明</translation>
    </message>
    <message>
        <source>Not yet checked against the printed standard. {rule}</source>
        <translation>尚未与标准原文核对。{rule}</translation>
    </message>
    <message>
        <source>Note for {day}:</source>
        <translation>{day} 的备注：</translation>
    </message>
    <message>
        <source>Note of {day}: {words}</source>
        <translation>{day} 的备注：{words}</translation>
    </message>
    <message>
        <source>Nothing else in the ledger changed then.</source>
        <translation>台账中的其他项目当时没有变化。</translation>
    </message>
    <message>
        <source>OVER {most:.1f}</source>
        <translation>超过 {most:.1f}</translation>
    </message>
    <message>
        <source>OVERDUE by {days} d</source>
        <translation>逾期 {days} 天</translation>
    </message>
    <message>
        <source>On the reports</source>
        <translation>报告信息</translation>
    </message>
    <message>
        <source>Only the {count:,} that are listed will be taken.</source>
        <translation>只采用列出的 {count:,} 项。</translation>
    </message>
    <message>
        <source>Open a ledger</source>
        <translation>打开台账</translation>
    </message>
    <message>
        <source>Open alarm, {shift:+.0f} %</source>
        <translation>未关闭的警报，{shift:+.0f} %</translation>
    </message>
    <message>
        <source>Open an invented example</source>
        <translation>打开虚构的示例</translation>
    </message>
    <message>
        <source>Open another ledger…</source>
        <translation>打开另一本台账…</translation>
    </message>
    <message>
        <source>Open your ledger once, and it is kept here. It needs a row for each pour, with the casting date, the grade or mix code, and the results so far. Masses are welcome, and not needed.</source>
        <translation>台账只需打开一次，之后就保存在这里。每次浇筑一行，写明成型日期、强度等级或配合比编号，以及已有的结果。材料用量可有可无。</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>合格</translation>
    </message>
    <message>
        <source>Past alarm, {shift:+.0f} %</source>
        <translation>以往的警报，{shift:+.0f} %</translation>
    </message>
    <message>
        <source>Paste at most {most:,} cells. For more, update the ledger from its file.</source>
        <translation>一次最多粘贴 {most:,} 个单元格。更多内容请从文件更新台账。</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待测组数</translation>
    </message>
    <message>
        <source>Pending; chance of passing {chance}</source>
        <translation>待测；合格概率 {chance}</translation>
    </message>
    <message>
        <source>Point at a result to name it. Scroll to zoom, and double-click to add a note.</source>
        <translation>指向一个点可查看其浇筑。滚动滚轮缩放，双击添加备注。</translation>
    </message>
    <message>
        <source>Pours cast: {cast:,}. With a result at {age:g} days: {tested:,}. Of their lots, {passing} pass, {failing} fail and {open} have no verdict.</source>
        <translation>本月浇筑 {cast:,} 次，其中 {tested:,} 次已有 {age:g} 天结果。检验批合格 {passing} 批，不合格 {failing} 批，未评定 {open} 批。</translation>
    </message>
    <message>
        <source>Pours under their grade, or at risk</source>
        <translation>低于强度等级或有风险的浇筑</translation>
    </message>
    <message>
        <source>Pours with no result at the grade&apos;s age: {pours}.</source>
        <translation>没有设计龄期结果的浇筑：{pours}。</translation>
    </message>
    <message>
        <source>Pours: {count:,}. With a result at {age:g} days: {tested:,}. Cells that cannot be used: {faults:,}. {dates} {notes}</source>
        <translation>浇筑 {count:,} 次，其中 {tested:,} 次有 {age:g} 天结果。无法使用的单元格：{faults:,} 个。{dates}{notes}</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>编制人</translation>
    </message>
    <message>
        <source>Producer</source>
        <translation>生产单位</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>生产</translation>
    </message>
    <message>
        <source>Rapid hardening</source>
        <translation>快硬</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove this from the chart?</source>
        <translation>从控制图中移除此项？</translation>
    </message>
    <message>
        <source>Rename the ledger</source>
        <translation>重命名台账</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Replace all your models, ledgers, surveys and kept tables with those in “{name}”? A copy of the present library is kept, and the window opens again.</source>
        <translation>用“{name}”中的内容替换您所有的模型、台账、检测项目和已存数据表？当前的资料库会保留一份副本，窗口将重新打开。</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>强度代表值</translation>
    </message>
    <message>
        <source>Results still to come: {count:,}.</source>
        <translation>还有 {count:,} 组结果未出。</translation>
    </message>
    <message>
        <source>Results up to</source>
        <translation>结果截至</translation>
    </message>
    <message>
        <source>Results without a date are taken to lie within 12 months, in their order.</source>
        <translation>没有日期的结果按其排列顺序，视为在 12 个月之内。</translation>
    </message>
    <message>
        <source>Results, in the order of casting</source>
        <translation>各组结果（按成型顺序）</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>上升</translation>
    </message>
    <message>
        <source>Save &amp;all sheets…</source>
        <translation>保存全部评定表(&amp;A)…</translation>
    </message>
    <message>
        <source>Save a blank &amp;template…</source>
        <translation>保存空白模板(&amp;T)…</translation>
    </message>
    <message>
        <source>Save a blank template…</source>
        <translation>保存空白模板…</translation>
    </message>
    <message>
        <source>Save the ledger as a table…</source>
        <translation>将台账另存为表格…</translation>
    </message>
    <message>
        <source>Say whether the specimens are cubes or cylinders.</source>
        <translation>请说明试件是立方体还是圆柱体。</translation>
    </message>
    <message>
        <source>Select the lot&apos;s rows first, with Shift or Ctrl.</source>
        <translation>请先用 Shift 或 Ctrl 选中该批的各行。</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Settle how to read the ledger</source>
        <translation>确定如何读取台账</translation>
    </message>
    <message>
        <source>Show the &amp;chart</source>
        <translation>查看控制图(&amp;C)</translation>
    </message>
    <message>
        <source>Since the change of {day}</source>
        <translation>自 {day} 的变化以来</translation>
    </message>
    <message>
        <source>Slow hardening</source>
        <translation>慢硬</translation>
    </message>
    <message>
        <source>Specimen {n} ({unit})</source>
        <translation>试件 {n}（{unit}）</translation>
    </message>
    <message>
        <source>Specimens to test. Double-click one, or press Enter, to type its result.</source>
        <translation>待测试件。双击或按 Enter 即可录入结果。</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>评定标准</translation>
    </message>
    <message>
        <source>Start an e&amp;mpty ledger…</source>
        <translation>新建空台账(&amp;M)…</translation>
    </message>
    <message>
        <source>Start an empty ledger</source>
        <translation>新建空台账</translation>
    </message>
    <message>
        <source>Start an empty ledger…</source>
        <translation>新建空台账…</translation>
    </message>
    <message>
        <source>Statistical evaluation of concrete strength</source>
        <translation>混凝土强度统计评定表</translation>
    </message>
    <message>
        <source>Statistical method, σ known from {count:,} earlier results</source>
        <translation>统计方法（标准差已知，取自此前 {count:,} 组）</translation>
    </message>
    <message>
        <source>Statistical method, σ unknown</source>
        <translation>统计方法（标准差未知）</translation>
    </message>
    <message>
        <source>Strength ({unit})</source>
        <translation>强度（{unit}）</translation>
    </message>
    <message>
        <source>Strength changed within these months, so a mean may not hold now.</source>
        <translation>这几个月内强度发生过变化，平均值未必代表现状。</translation>
    </message>
    <message>
        <source>Strengths are at {age:g} days ({unit}). The target is the grade + 1.645 σ, and the margin is the mean less the target. σ takes 10 results, and its rating takes 30. The within-test variation takes 10 sets with their single specimens.</source>
        <translation>表中为 {age:g} 天强度（{unit}）。配制强度 = 强度等级 + 1.645 σ，富余 = 平均值 − 配制强度。计算 σ 需 10 组结果，评价 σ 需 30 组。组内变异系数需 10 组带单个试件值的结果。</translation>
    </message>
    <message>
        <source>Tab: right  ·  Enter: down  ·  Every entry is saved</source>
        <translation>Tab：向右  ·  Enter：向下  ·  每次录入都自动保存</translation>
    </message>
    <message>
        <source>Testing by ACI 214R</source>
        <translation>试验水平（ACI 214R）</translation>
    </message>
    <message>
        <source>The copied cells are wider than the columns from here on.</source>
        <translation>复制的单元格比从此处起的列数更宽。</translation>
    </message>
    <message>
        <source>The ledger already has a column “{header}”.</source>
        <translation>台账中已有“{header}”列。</translation>
    </message>
    <message>
        <source>The ledger is updated. Undo, on the Ledger page, takes that back.</source>
        <translation>台账已更新。可在“台账”页点“撤销”恢复。</translation>
    </message>
    <message>
        <source>The lot FAILS: it does not meet {standard} for {grade}.</source>
        <translation>本批不合格：不满足 {standard} 对 {grade} 的要求。</translation>
    </message>
    <message>
        <source>The lot PASSES: it meets {standard} for {grade}.</source>
        <translation>本批合格：满足 {standard} 对 {grade} 的要求。</translation>
    </message>
    <message>
        <source>The method for a known σ is not used. It needs three results, and 45 earlier ones over the 60 to 90 days before the lot.</source>
        <translation>未采用标准差已知的方法。该方法需要 3 组结果，以及本批之前 60～90 天内的 45 组结果。</translation>
    </message>
    <message>
        <source>The selected rows</source>
        <translation>选中的行</translation>
    </message>
    <message>
        <source>The specimen is not stated, and is taken to be the one that the grade is for.</source>
        <translation>未说明试件，按强度等级所对应的试件处理。</translation>
    </message>
    <message>
        <source>The strength of {mix}</source>
        <translation>{mix} 的强度</translation>
    </message>
    <message>
        <source>The usual CUSUM mask has a limit of 8.1 σ and a slope of σ/6.</source>
        <translation>常用的累积和 V 形模板，判定界限为 8.1 σ，斜率为 σ/6。</translation>
    </message>
    <message>
        <source>The usual mask</source>
        <translation>常用 V 形模板</translation>
    </message>
    <message>
        <source>The whole ledger</source>
        <translation>整本台账</translation>
    </message>
    <message>
        <source>There are no casting dates, so nothing can be due and no change can be dated.</source>
        <translation>没有成型日期，因此无法提示到期试件，也无法确定变化的日期。</translation>
    </message>
    <message>
        <source>There are not enough dated results yet to tell a change.</source>
        <translation>带日期的结果还不够，无法判断是否有变化。</translation>
    </message>
    <message>
        <source>There are not enough pours yet with both an early and a final result.</source>
        <translation>同时有早期结果和最终结果的浇筑还不够多。</translation>
    </message>
    <message>
        <source>There is no lot to report.</source>
        <translation>没有可出具评定表的检验批。</translation>
    </message>
    <message>
        <source>There is no open alarm.</source>
        <translation>没有未关闭的警报。</translation>
    </message>
    <message>
        <source>There is no result at {age:g} days.</source>
        <translation>没有 {age:g} 天的结果。</translation>
    </message>
    <message>
        <source>These pours have no casting date, so they belong to no period.</source>
        <translation>这些浇筑没有成型日期，因此不属于任何统计期。</translation>
    </message>
    <message>
        <source>These rules were written down without the printed standards. Compare each with your own copy, and tick it. Until then, a result that rests on it says so.</source>
        <translation>这些规则是在没有标准原文的情况下整理的。请逐条与您手中的标准核对后勾选。勾选之前，依据该规则的结果都会注明这一点。</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>今日</translation>
    </message>
    <message>
        <source>Track record on this ledger</source>
        <translation>在本台账上的以往表现</translation>
    </message>
    <message>
        <source>Type its result, or a dash if it will not be tested.</source>
        <translation>请录入结果；不再测试的，请输入短横线。</translation>
    </message>
    <message>
        <source>Under their target strength: {mixes}</source>
        <translation>低于配制强度：{mixes}</translation>
    </message>
    <message>
        <source>Update the ledger</source>
        <translation>更新台账</translation>
    </message>
    <message>
        <source>Use the method for a known σ (GB/T 50107)</source>
        <translation>采用标准差已知的统计方法（GB/T 50107）</translation>
    </message>
    <message>
        <source>Usual for its mix</source>
        <translation>该配合比的通常水平</translation>
    </message>
    <message>
        <source>Void sets, which are not counted: {pours}.</source>
        <translation>无效的试件组（不计入）：{pours}。</translation>
    </message>
    <message>
        <source>What each column holds…</source>
        <translation>各列的含义…</translation>
    </message>
    <message>
        <source>When</source>
        <translation>到期</translation>
    </message>
    <message>
        <source>Will the pours reach their grade, do the lots pass, and has something changed?</source>
        <translation>混凝土能否达到强度等级？检验批是否合格？有没有发生变化？</translation>
    </message>
    <message>
        <source>With the last results before this lot, a mean of three is under f&apos;c. Judge both together.</source>
        <translation>连同本批之前的最后几组结果，有一个三组平均值低于 f&apos;c。请将两批合并评定。</translation>
    </message>
    <message>
        <source>Within-test variation (%)</source>
        <translation>组内变异系数（%）</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Word 文档</translation>
    </message>
    <message>
        <source>Working out how past forecasts would have done…</source>
        <translation>正在回算以往预测的表现…</translation>
    </message>
    <message>
        <source>Your models, ledgers, surveys and kept tables are saved in {path}</source>
        <translation>您的模型、台账、检测项目和已存数据表已存入 {path}</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>a ledger may have {most} different ages, and this has {count:,}</source>
        <translation>一本台账最多可有 {most} 种龄期，而此台账有 {count:,} 种</translation>
    </message>
    <message>
        <source>a row has two sets of one age. Set the columns of one of them to not used</source>
        <translation>一行中有两组同龄期的试件。请将其中一组的各列设为不使用</translation>
    </message>
    <message>
        <source>excellent</source>
        <translation>优</translation>
    </message>
    <message>
        <source>fck + 1.48 σ = {fck:g} + 1.48 × {sigma:.2f} (σ of {count:,} results)</source>
        <translation>fck + 1.48 σ = {fck:g} + 1.48 × {sigma:.2f}（σ 取自 {count:,} 组）</translation>
    </message>
    <message>
        <source>fck + 4 = {fck:g} + 4</source>
        <translation>fck + 4 = {fck:g} + 4</translation>
    </message>
    <message>
        <source>fck − 4 = {fck:g} − 4</source>
        <translation>fck − 4 = {fck:g} − 4</translation>
    </message>
    <message>
        <source>good</source>
        <translation>中</translation>
    </message>
    <message>
        <source>it repeats row {row}, and is counted once</source>
        <translation>与第 {row} 行重复，只计一次</translation>
    </message>
    <message>
        <source>its mix alone, with no result of its own</source>
        <translation>仅凭配合比，尚无本次浇筑的结果</translation>
    </message>
    <message>
        <source>its mix, and its own results at {days} days</source>
        <translation>配合比及本次浇筑的 {days} 天结果</translation>
    </message>
    <message>
        <source>its own result, which is under the grade</source>
        <translation>本次浇筑的实测结果，低于强度等级</translation>
    </message>
    <message>
        <source>its results are not laid out as the ledger&apos;s are, or are of another specimen</source>
        <translation>其结果的排列方式与台账不同，或属于另一种试件</translation>
    </message>
    <message>
        <source>its {age:g}-day result and the usual curve, for lack of history</source>
        <translation>因缺少历史数据，按 {age:g} 天结果和通用增长曲线</translation>
    </message>
    <message>
        <source>its {age:g}-day result is {size:.0f} % over what its mix gives</source>
        <translation>其 {age:g} 天结果比该配合比的通常水平高 {size:.0f} %</translation>
    </message>
    <message>
        <source>its {age:g}-day result is {size:.0f} % under what its mix gives</source>
        <translation>其 {age:g} 天结果比该配合比的通常水平低 {size:.0f} %</translation>
    </message>
    <message>
        <source>k + {factor:.2f} s = {k:g} + {factor:.2f} × {s:.2f} (s is taken as 2.50)</source>
        <translation>k + {factor:.2f} s = {k:g} + {factor:.2f} × {s:.2f}（s 取 2.50）</translation>
    </message>
    <message>
        <source>less than good</source>
        <translation>较差</translation>
    </message>
    <message>
        <source>met</source>
        <translation>满足</translation>
    </message>
    <message>
        <source>no column is matched to Strength. Say which columns hold the results</source>
        <translation>没有与“强度”对应的列。请说明哪些列是试验结果</translation>
    </message>
    <message>
        <source>not enough results yet</source>
        <translation>结果还不够</translation>
    </message>
    <message>
        <source>not reached</source>
        <translation>未达到</translation>
    </message>
    <message>
        <source>open
alarms</source>
        <translation>条警报
未关闭</translation>
    </message>
    <message>
        <source>over 99 %</source>
        <translation>大于 99 %</translation>
    </message>
    <message>
        <source>pours at risk
or under their grade</source>
        <translation>次浇筑有风险
或低于强度等级</translation>
    </message>
    <message>
        <source>sets to test
today or overdue</source>
        <translation>组试件
今日到期或已逾期</translation>
    </message>
    <message>
        <source>specimen not stated</source>
        <translation>试件未说明</translation>
    </message>
    <message>
        <source>the model is for the {model}, and the ledger&apos;s results are for the {ledger}</source>
        <translation>模型对应{model}，而台账的结果对应{ledger}</translation>
    </message>
    <message>
        <source>the pour is not yet that old. Is the result under the wrong age?</source>
        <translation>该次浇筑还没到这个龄期。结果是否填错了龄期？</translation>
    </message>
    <message>
        <source>the results&apos; ages are unknown. Match the casting date or the age</source>
        <translation>不知道结果的龄期。请指定成型日期列或龄期列</translation>
    </message>
    <message>
        <source>the specimens&apos; range is over 15 % of their mean</source>
        <translation>试件的极差超过其平均值的 15 %</translation>
    </message>
    <message>
        <source>this is a table of rebound or velocity readings, and no ledger of pours</source>
        <translation>这是回弹或声速读数表，不是浇筑台账</translation>
    </message>
    <message>
        <source>this is well under the pour&apos;s own earlier result. Is it a slip?</source>
        <translation>此值明显低于同一浇筑较早龄期的结果。是否录入有误？</translation>
    </message>
    <message>
        <source>this model cannot use early results. Train one by the automatic method, or give none</source>
        <translation>此模型不能利用早期结果。请用自动方法训练一个，或不指定模型</translation>
    </message>
    <message>
        <source>this needs casting dates, and most pours have none</source>
        <translation>此操作需要成型日期，而多数浇筑没有</translation>
    </message>
    <message>
        <source>today</source>
        <translation>今天</translation>
    </message>
    <message>
        <source>under 1 %</source>
        <translation>小于 1 %</translation>
    </message>
    <message>
        <source>very good</source>
        <translation>良</translation>
    </message>
    <message>
        <source>within {most:.1f}</source>
        <translation>不超过 {most:.1f}</translation>
    </message>
    <message>
        <source>year-month-day</source>
        <translation>年-月-日</translation>
    </message>
    <message>
        <source>{age:g}-day strength ({unit})</source>
        <translation>{age:g} 天强度（{unit}）</translation>
    </message>
    <message>
        <source>{column} changed from “{old}” to “{new}” then.</source>
        <translation>当时{column}由“{old}”改为“{new}”。</translation>
    </message>
    <message>
        <source>{headline} {others} The {age:g}-day results first showed it on {raised}.</source>
        <translation>{headline}{others}{age:g} 天结果于 {raised} 首次显示出这一变化。</translation>
    </message>
    <message>
        <source>{names} and {more:,} more</source>
        <translation>{names} 等，另有 {more:,} 个</translation>
    </message>
    <message>
        <source>{pour}, {column}: “{old}” becomes “{new}”</source>
        <translation>{pour}，{column}：“{old}”改为“{new}”</translation>
    </message>
    <message>
        <source>{quantity} fell by {size} then.</source>
        <translation>当时{quantity}降低了 {size}。</translation>
    </message>
    <message>
        <source>{quantity} rose by {size} then.</source>
        <translation>当时{quantity}升高了 {size}。</translation>
    </message>
    <message>
        <source>{standard} is for the {wanted}, and the results are for the {found}. Choose another standard or specimen, or give your factor to the 150 mm cube.</source>
        <translation>{standard} 适用于{wanted}，而结果对应{found}。请另选标准或试件，或给出换算到 150 mm 立方体的系数。</translation>
    </message>
    <message>
        <source>{standard}, at {age:g} days ({specimen}). Lots that pass: {passing}. That fail: {failing}. With no verdict: {open}.</source>
        <translation>{standard}，{age:g} 天（{specimen}）。合格 {passing} 批，不合格 {failing} 批，未评定 {open} 批。</translation>
    </message>
    <message>
        <source>{what} fell by {size:.0f} % from {began}.</source>
        <translation>{what}自 {began} 起下降了 {size:.0f} %。</translation>
    </message>
    <message>
        <source>{what} rose by {size:.0f} % from {began}.</source>
        <translation>{what}自 {began} 起上升了 {size:.0f} %。</translation>
    </message>
    <message>
        <source>σ by GB 50164</source>
        <translation>σ 评价（GB 50164）</translation>
    </message>
    <message>
        <source>“{source}” has nothing that is not in the ledger.</source>
        <translation>“{source}”中没有台账里所没有的内容。</translation>
    </message>
    <message>
        <source>“{text}” is no clear date. Write the year first, as in 2026-03-25.</source>
        <translation>“{text}”不是明确的日期。请把年份写在最前，如 2026-03-25。</translation>
    </message>
    <message>
        <source>“{text}” is not a month. Write it as 2026-03.</source>
        <translation>“{text}”不是月份。请写成 2026-03 的形式。</translation>
    </message>
    <message>
        <source>●  result     ○  early result standing in     —  running mean     ¦  a change began</source>
        <translation>●  结果     ○  暂以早期结果推算     —  移动平均     ¦  变化开始</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>组数</translation>
    </message>
    <message>
        <source>Target strength</source>
        <translation>配制强度</translation>
    </message>
    <message>
        <source>in {days} days</source>
        <translation>{days} 天后</translation>
    </message>
    <message>
        <source>tomorrow</source>
        <translation>明天</translation>
    </message>
    <message>
        <source>An alarm was raised on {raised}, but the later results do not bear it out.</source>
        <translation>{raised} 曾发出警报，但其后的结果没有证实这一变化。</translation>
    </message>
    <message>
        <source>likely</source>
        <translation>很可能</translation>
    </message>
    <message>
        <source>too early to tell</source>
        <translation>尚难判断</translation>
    </message>
    <message>
        <source>unlikely</source>
        <translation>不大可能</translation>
    </message>
    <message>
        <source>A year of results, cast from {day}</source>
        <translation>一年的结果（{day} 起成型）</translation>
    </message>
    <message>
        <source>Counted, although a remark calls it void: {pours}.</source>
        <translation>备注称其作废，但仍已计入：{pours}。</translation>
    </message>
    <message>
        <source>Each mix, cast from {first} to {last}</source>
        <translation>各配合比（{first} 至 {last} 成型）</translation>
    </message>
    <message>
        <source>In the whole ledger, {note}.</source>
        <translation>整本台账中，{note}。</translation>
    </message>
    <message>
        <source>It depends on a result that a remark calls void: {pours}. Exclude its row, or change the remark.</source>
        <translation>结论取决于备注称其作废的结果：{pours}。请排除该行，或修改备注。</translation>
    </message>
    <message>
        <source>It passes only by a result of twice the usual: {pours}. Mend it, or exclude its row.</source>
        <translation>本批仅因一个高达通常值两倍的结果而合格：{pours}。请改正，或排除该行。</translation>
    </message>
    <message>
        <source>Not standard-cured, and so left out.</source>
        <translation>非标准养护，不参与计算。</translation>
    </message>
    <message>
        <source>Results are missing that could fail it: {pours}. Type each, or a dash if it was not tested.</source>
        <translation>缺少的结果可能使本批不合格：{pours}。请逐个录入；未测试的，请输入短横线。</translation>
    </message>
    <message>
        <source>Rows of specimens that were not standard-cured are left out: {count:,} in the ledger.</source>
        <translation>非标准养护试件的行不参与计算：台账中共 {count:,} 行。</translation>
    </message>
    <message>
        <source>The file has other figures in these cells. Only those that are ticked are taken.</source>
        <translation>文件中这些单元格的数值与台账不同。只有勾选的改动才会采用。</translation>
    </message>
    <message>
        <source>The ledger converts by {factor:g}, as for the {cube}. State the specimen.</source>
        <translation>台账按 {factor:g} 换算，像是{cube}。请指明试件。</translation>
    </message>
    <message>
        <source>Three months of results, cast from {day}</source>
        <translation>三个月的结果（{day} 起成型）</translation>
    </message>
    <message>
        <source>many pours have several rows at one age. Is a row one specimen, or one set?</source>
        <translation>许多浇筑在同一龄期有多行。每一行是一个试件，还是一组试件？</translation>
    </message>
    <message>
        <source>over {most} rows of one age have the same name, date and mix, so they are not one set. Match the column that names each set to Pour</source>
        <translation>同一龄期有 {most} 行以上的编号、日期和配合比都相同，因此不是同一组。请把标明各组的那一列指定为“浇筑编号”</translation>
    </message>
    <message>
        <source>{pour}, {column}: “{old}” is cleared</source>
        <translation>{pour}，{column}：“{old}”被清空</translation>
    </message>
    <message>
        <source>Rows that the file no longer has: {count:,} ({pours}). They stay for now.</source>
        <translation>文件中已没有的行：{count:,} 行（{pours}）。它们暂仍保留在台账中。</translation>
    </message>
    <message>
        <source>Clear at most {most:,} cells at once.</source>
        <translation>一次最多清空 {most:,} 个单元格。</translation>
    </message>
    <message>
        <source>It would fail with a result that was tested too late to count: {pours}.</source>
        <translation>若计入超龄期测试的结果，本批将不合格：{pours}。</translation>
    </message>
    <message>
        <source>Pours awaiting their final result: {pending:,}. At risk: {risks:,}.</source>
        <translation>等待最终结果的浇筑：{pending:,} 次。有风险：{risks:,} 次。</translation>
    </message>
    <message>
        <source>Pours awaiting their final result: {pending:,}. At risk: {risks:,}. With no chance worked out: {unknown:,}.</source>
        <translation>等待最终结果的浇筑：{pending:,} 次。有风险：{risks:,} 次。无法计算概率：{unknown:,} 次。</translation>
    </message>
    <message>
        <source>Tested too late, and so not counted: {pours}.</source>
        <translation>超龄期测试，未计入：{pours}。</translation>
    </message>
    <message>
        <source>The latest results scatter much more (s = {own:.2f}) than the σ that they are judged by.</source>
        <translation>最近各组结果的离散程度（s = {own:.2f}）远大于评定所用的 σ。</translation>
    </message>
    <message>
        <source>The results may be converted from the {cube} already. Give its factor: 1 if they are, and {factor:g} if they are not.</source>
        <translation>这些结果可能已由{cube}换算过。请给出其换算系数：已换算的填 1，未换算的填 {factor:g}。</translation>
    </message>
    <message>
        <source>A pair of brackets is empty.</source>
        <translation>有一对方括号是空的。</translation>
    </message>
    <message>
        <source>A survey holds at most {most} pictures.</source>
        <translation>一个检测项目最多可附 {most} 张图片。</translation>
    </message>
    <message>
        <source>Accreditation number</source>
        <translation>资质认定证书编号</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Calibrated on</source>
        <translation>检定（校准）日期</translation>
    </message>
    <message>
        <source>Carbonation depth gauge</source>
        <translation>碳化深度测量仪</translation>
    </message>
    <message>
        <source>Compression testing machine</source>
        <translation>压力试验机</translation>
    </message>
    <message>
        <source>Contractor</source>
        <translation>施工单位</translation>
    </message>
    <message>
        <source>Date of report</source>
        <translation>报告日期</translation>
    </message>
    <message>
        <source>Designer</source>
        <translation>设计单位</translation>
    </message>
    <message>
        <source>Impact angle</source>
        <translation>弹击角度</translation>
    </message>
    <message>
        <source>Its dates: {cause}</source>
        <translation>日期有误：{cause}</translation>
    </message>
    <message>
        <source>Make and model</source>
        <translation>型号</translation>
    </message>
    <message>
        <source>Order date</source>
        <translation>委托日期</translation>
    </message>
    <message>
        <source>Order number</source>
        <translation>委托编号</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>建设单位</translation>
    </message>
    <message>
        <source>Put what changes in square brackets, as in [1-6] or [A, C, E].</source>
        <translation>请把变化的部分写在方括号内，如 [1-6] 或 [A, C, E]。</translation>
    </message>
    <message>
        <source>Record checked by</source>
        <translation>校核人</translation>
    </message>
    <message>
        <source>Record number</source>
        <translation>记录编号</translation>
    </message>
    <message>
        <source>Recorded by</source>
        <translation>记录人</translation>
    </message>
    <message>
        <source>Reviewed by</source>
        <translation>审核人</translation>
    </message>
    <message>
        <source>Second tester</source>
        <translation>第二检测人</translation>
    </message>
    <message>
        <source>Serial number</source>
        <translation>仪器编号</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Statements</source>
        <translation>声明</translation>
    </message>
    <message>
        <source>Supervising firm</source>
        <translation>监理单位</translation>
    </message>
    <message>
        <source>Telephone</source>
        <translation>电话</translation>
    </message>
    <message>
        <source>Testing agency</source>
        <translation>检测单位</translation>
    </message>
    <message>
        <source>That makes {count:,} members. A series can have {most:,}.</source>
        <translation>这样会生成 {count:,} 个构件，一次最多 {most:,} 个。</translation>
    </message>
    <message>
        <source>The age is given as {typed} days, and its dates give {age}[[. Mend the dates, or clear the age]]</source>
        <translation>所填龄期为 {typed} 天，按日期计算为 {age} 天[[。请更正日期，或清空龄期]]</translation>
    </message>
    <message>
        <source>The sheet&apos;s R</source>
        <translation>原表回弹值</translation>
    </message>
    <message>
        <source>The sheet&apos;s estimate</source>
        <translation>原表推定值</translation>
    </message>
    <message>
        <source>The sheet&apos;s f</source>
        <translation>原表换算值</translation>
    </message>
    <message>
        <source>The sheet&apos;s lowest zone</source>
        <translation>原表最小值</translation>
    </message>
    <message>
        <source>The sheet&apos;s mean</source>
        <translation>原表平均值</translation>
    </message>
    <message>
        <source>The sheet&apos;s standard deviation</source>
        <translation>原表标准差</translation>
    </message>
    <message>
        <source>The sheet&apos;s v</source>
        <translation>原表声速</translation>
    </message>
    <message>
        <source>The {count:,} results printed in the file agree with ours.</source>
        <translation>文件中的 {count:,} 个计算结果与本程序一致。</translation>
    </message>
    <message>
        <source>There is already a member named “{name}”.</source>
        <translation>已有名为“{name}”的构件。</translation>
    </message>
    <message>
        <source>Valid until</source>
        <translation>有效期至</translation>
    </message>
    <message>
        <source>Weather and temperature</source>
        <translation>天气及温度</translation>
    </message>
    <message>
        <source>With this one, the survey&apos;s pictures would be over their limit of {mb} MB.</source>
        <translation>加上这张后，本项目的图片将超过 {mb} MB 的上限。</translation>
    </message>
    <message>
        <source>Witness</source>
        <translation>见证人</translation>
    </message>
    <message>
        <source>a point takes three readings of its depth</source>
        <translation>每个测点的碳化深度应读数三次</translation>
    </message>
    <message>
        <source>both the rows and the columns here are numbered, so either may be the zones. Head the readings R1, R2 and so on</source>
        <translation>此处行和列都是序号，无法判断哪个是测区。请把回弹值的表头写成 R1、R2 等</translation>
    </message>
    <message>
        <source>column {letter} from row {row}</source>
        <translation>{letter} 列（自第 {row} 行起）</translation>
    </message>
    <message>
        <source>it was cast on {cast}, which is not before its test on {tested}</source>
        <translation>浇筑日期 {cast} 不早于检测日期 {tested}</translation>
    </message>
    <message>
        <source>plus is down</source>
        <translation>正号为向下</translation>
    </message>
    <message>
        <source>plus is up</source>
        <translation>正号为向上</translation>
    </message>
    <message>
        <source>sheet “{name}”, {place}</source>
        <translation>工作表“{name}”，{place}</translation>
    </message>
    <message>
        <source>the faces do not show whether {sign}{degrees}° is upward or downward. Choose the column&apos;s unit: plus is up, or plus is down</source>
        <translation>无法由测试面判断 {sign}{degrees}° 是向上还是向下。请在该列的单位中选择：正号为向上，或正号为向下</translation>
    </message>
    <message>
        <source>these sheets also hold tables, and are not read: {all}</source>
        <translation>以下工作表也有表格，未读取：{all}</translation>
    </message>
    <message>
        <source>{cause}[[; write it like 2026-12-20]]</source>
        <translation>{cause}[[；请写成 2026-12-20 的形式]]</translation>
    </message>
    <message>
        <source>{figure} differs from ours in {zones}: in zone {zone} it is {theirs}, and ours is {ours}.</source>
        <translation>{zones}的{figure}与本程序不一致：测区 {zone} 为 {theirs}，本程序为 {ours}。</translation>
    </message>
    <message>
        <source>{figure} is {theirs}, and ours is {ours}.</source>
        <translation>{figure}为 {theirs}，本程序为 {ours}。</translation>
    </message>
    <message>
        <source>{first} to {last} is no range. Write one such as 1-6 or A-F.</source>
        <translation>{first} 至 {last} 不是一个范围。请写成 1-6 或 A-F 的形式。</translation>
    </message>
    <message>
        <source>{n:,} of the {count:,} results printed in the file differ from ours, in: {all}.</source>
        <translation>文件中的 {count:,} 个计算结果有 {n:,} 个与本程序不一致，涉及：{all}。</translation>
    </message>
    <message>
        <source>“{label}” is blank for this block</source>
        <translation>本构件的“{label}”为空</translation>
    </message>
    <message>
        <source>“{one}” and “{other}” contradict each other</source>
        <translation>“{one}”与“{other}”相互矛盾</translation>
    </message>
    <message>
        <source>“{text}” can be read as several dates</source>
        <translation>“{text}”可以读作不同的日期</translation>
    </message>
    <message>
        <source>“{text}” is neither one depth nor the three readings of one point</source>
        <translation>“{text}”既不是一个深度值，也不是一个测点的三次读数</translation>
    </message>
    <message>
        <source> (numbered as in the table of members)</source>
        <translation>（编号同构件检测结果表）</translation>
    </message>
    <message>
        <source> The reports issued from it are deleted with it.</source>
        <translation>由它签发的报告也将一并删除。</translation>
    </message>
    <message>
        <source>&amp;Add a picture…</source>
        <translation>添加图片(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Add them</source>
        <translation>添加(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Agency, people and instruments…</source>
        <translation>检测单位、人员和仪器(&amp;A)…</translation>
    </message>
    <message>
        <source>F&amp;ind:</source>
        <translation>查找(&amp;I)：</translation>
    </message>
    <message>
        <source>&amp;Instruments:</source>
        <translation>仪器(&amp;I)：</translation>
    </message>
    <message>
        <source>&amp;Issue the report…</source>
        <translation>签发报告(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Make a series…</source>
        <translation>批量生成构件(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Names:</source>
        <translation>名称(&amp;N)：</translation>
    </message>
    <message>
        <source>&amp;People, one a line:</source>
        <translation>人员（每行一人）(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Raw record</source>
        <translation>原始记录(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Raw record…</source>
        <translation>原始记录(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Word…</source>
        <translation>Word(&amp;W)…</translation>
    </message>
    <message>
        <source>(Seal for testing)</source>
        <translation>（检测专用章）</translation>
    </message>
    <message>
        <source>(The rest of this page is blank.)</source>
        <translation>（本页以下空白）</translation>
    </message>
    <message>
        <source>. It is marked as a draft until you issue it, on page 9.</source>
        <translation>。在第 9 页签发之前，它带有“草稿”标记。</translation>
    </message>
    <message>
        <source>12 blows, or each turn&apos;s mean</source>
        <translation>12 次弹击值，或各方向平均值</translation>
    </message>
    <message>
        <source>A draft. Items still to complete: {n}.</source>
        <translation>草稿。尚有 {n} 项未完成。</translation>
    </message>
    <message>
        <source>A report of this number has already been issued from: {all}.</source>
        <translation>以下项目已签发过同一编号的报告：{all}。</translation>
    </message>
    <message>
        <source>A table row that begins the list</source>
        <translation>列表开始的表格行</translation>
    </message>
    <message>
        <source>A table row that ends the list</source>
        <translation>列表结束的表格行</translation>
    </message>
    <message>
        <source>A template&apos;s fields</source>
        <translation>报告模板的字段</translation>
    </message>
    <message>
        <source>A&amp;dd an instrument</source>
        <translation>添加仪器(&amp;D)</translation>
    </message>
    <message>
        <source>Add a drawing or a photograph, as PNG or JPEG, and pin each member to it. Each pin shows its member&apos;s verdict, and the report prints the picture with its pins.</source>
        <translation>添加图纸或照片（PNG 或 JPEG），并在图上标出各构件。每个标记显示该构件的判定结果，报告中会连同标记一起打印。</translation>
    </message>
    <message>
        <source>After direction</source>
        <translation>角度修正后</translation>
    </message>
    <message>
        <source>After face</source>
        <translation>浇筑面修正后</translation>
    </message>
    <message>
        <source>Agency, people and instruments</source>
        <translation>检测单位、人员和仪器</translation>
    </message>
    <message>
        <source>All sheets</source>
        <translation>全部工作表</translation>
    </message>
    <message>
        <source>Alt+1 to 9: page  ·  Ctrl+↑ ↓: other member </source>
        <translation>Alt+1～9：切换页面  ·  Ctrl+↑ ↓：切换构件 </translation>
    </message>
    <message>
        <source>Annex {letter}. {title}</source>
        <translation>附录 {letter}  {title}</translation>
    </message>
    <message>
        <source>Anvil check</source>
        <translation>钢砧率定</translation>
    </message>
    <message>
        <source>Anvil checks</source>
        <translation>钢砧率定</translation>
    </message>
    <message>
        <source>Anvil check{wanted}. Before: {before}. After: {after}.</source>
        <translation>钢砧率定值{wanted}。检测前：{before}。检测后：{after}。</translation>
    </message>
    <message>
        <source>Any objection must reach the agency in writing within 15 days of its receipt.</source>
        <translation>如对本报告有异议，请于收到报告之日起 15 日内向本单位书面提出。</translation>
    </message>
    <message>
        <source>Assessment of in-situ compressive strength in structures and precast concrete components</source>
        <translation>结构和预制混凝土构件的现场抗压强度评定</translation>
    </message>
    <message>
        <source>At the present age, all {all} members tested reach their design grade.</source>
        <translation>所检 {all} 个构件的现龄期混凝土强度推定值均达到设计强度等级。</translation>
    </message>
    <message>
        <source>At the present age, none of the {all} members tested is shown to reach its design grade.</source>
        <translation>所检 {all} 个构件中，没有构件的现龄期混凝土强度推定值可判为达到设计强度等级。</translation>
    </message>
    <message>
        <source>At the present age, one of the {all} members tested reaches its design grade.</source>
        <translation>所检 {all} 个构件中，1 个构件的现龄期混凝土强度推定值达到设计强度等级。</translation>
    </message>
    <message>
        <source>The estimated strength of {name} at the present age is {f}. It does not reach its design grade, {grade}.</source>
        <translation>{name} 的现龄期混凝土强度推定值为 {f}，未达到设计强度等级 {grade}。</translation>
    </message>
    <message>
        <source>The estimated strength of {name} at the present age is {f}. It reaches its design grade, {grade}.</source>
        <translation>{name} 的现龄期混凝土强度推定值为 {f}，达到设计强度等级 {grade}。</translation>
    </message>
    <message>
        <source>At the present age, {n} of the {all} members tested reach their design grade.</source>
        <translation>所检 {all} 个构件中，{n} 个构件的现龄期混凝土强度推定值达到设计强度等级。</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>检测批</translation>
    </message>
    <message>
        <source>Blank record</source>
        <translation>空白原始记录</translation>
    </message>
    <message>
        <source>Blank, for the site…</source>
        <translation>空白记录（现场用）…</translation>
    </message>
    <message>
        <source>By the curve</source>
        <translation>曲线换算值</translation>
    </message>
    <message>
        <source>Carbonation (mm)</source>
        <translation>碳化深度 (mm)</translation>
    </message>
    <message>
        <source>Changed since it was issued. Ready to issue as revision {n}.</source>
        <translation>签发后有改动。可作为第 {n} 次修改签发。</translation>
    </message>
    <message>
        <source>Choose a &amp;logo…</source>
        <translation>选择标志(&amp;L)…</translation>
    </message>
    <message>
        <source>Choose a drawing or a photograph</source>
        <translation>选择图纸或照片</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>选择标志图片</translation>
    </message>
    <message>
        <source>Choose from the agency&apos;s list (Down)</source>
        <translation>从本单位的清单中选择（↓ 键）</translation>
    </message>
    <message>
        <source>Choose your report template, or your letterhead</source>
        <translation>请选择贵单位的报告模板，或只带页眉页脚的 Word 文档</translation>
    </message>
    <message>
        <source>Click to pin the selected member, or drag a pin. Arrows move the cross, Enter pins, Delete unpins, Page Up and Down choose the member, + and − zoom.</source>
        <translation>单击可标出所选构件，也可拖动标记。方向键移动十字，Enter 标记，Delete 取消标记，Page Up、Page Down 换构件，+ 和 − 缩放。</translation>
    </message>
    <message>
        <source>Coefficients and limits used</source>
        <translation>采用的系数和限值</translation>
    </message>
    <message>
        <source>Conclusion of the test</source>
        <translation>检测结论</translation>
    </message>
    <message>
        <source>Concrete Strength Test Report</source>
        <translation>混凝土抗压强度检测报告</translation>
    </message>
    <message>
        <source>Concrete Strength Test: Raw Record</source>
        <translation>混凝土抗压强度检测原始记录</translation>
    </message>
    <message>
        <source>Corrected R</source>
        <translation>修正后回弹值</translation>
    </message>
    <message>
        <source>DRAFT</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>Date cast</source>
        <translation>浇筑日期</translation>
    </message>
    <message>
        <source>Dates of casting and test</source>
        <translation>浇筑日期和检测日期</translation>
    </message>
    <message>
        <source>Delete the {n} selected members and their readings?</source>
        <translation>删除所选的 {n} 个构件及其检测数据？</translation>
    </message>
    <message>
        <source>Diameter</source>
        <translation>直径</translation>
    </message>
    <message>
        <source>Draft: not for use</source>
        <translation>草稿，不得使用</translation>
    </message>
    <message>
        <source>Drilled cores</source>
        <translation>钻芯法</translation>
    </message>
    <message>
        <source>Each member&apos;s zones</source>
        <translation>各构件测区数据</translation>
    </message>
    <message>
        <source>Edit the list…</source>
        <translation>编辑清单…</translation>
    </message>
    <message>
        <source>End of the report&apos;s body. The annexes follow.</source>
        <translation>报告正文结束，以下为附录。</translation>
    </message>
    <message>
        <source>Estimation interval</source>
        <translation>推定区间</translation>
    </message>
    <message>
        <source>Figure {n}. {name}</source>
        <translation>图 {n}  {name}</translation>
    </message>
    <message>
        <source>First issue</source>
        <translation>首次签发</translation>
    </message>
    <message>
        <source>Floor [1-6] column [A-F]</source>
        <translation>[1-6]层柱[A-F]</translation>
    </message>
    <message>
        <source>Forget your template</source>
        <translation>不再使用本单位模板</translation>
    </message>
    <message>
        <source>General</source>
        <translation>本工程</translation>
    </message>
    <message>
        <source>Give the casting date, or else its year or “unknown”, for: {all}.</source>
        <translation>请填写以下构件的浇筑日期（不能确定时填年份或“不详”）：{all}。</translation>
    </message>
    <message>
        <source>Give the date of the test, like 2026-12-20, for: {all}.</source>
        <translation>请填写以下构件的检测日期，如 2026-12-20：{all}。</translation>
    </message>
    <message>
        <source>Give the reason for the revision.</source>
        <translation>请填写修改原因。</translation>
    </message>
    <message>
        <source>Instrument</source>
        <translation>仪器名称</translation>
    </message>
    <message>
        <source>Instruments in calibration</source>
        <translation>仪器在检定有效期内</translation>
    </message>
    <message>
        <source>Interval from (MPa)</source>
        <translation>推定区间下限 (MPa)</translation>
    </message>
    <message>
        <source>Interval to (MPa)</source>
        <translation>推定区间上限 (MPa)</translation>
    </message>
    <message>
        <source>Issue</source>
        <translation>签发</translation>
    </message>
    <message>
        <source>Issue report {number}? It is kept as it is now, with its raw record and its survey. Any later change makes a revision.</source>
        <translation>签发报告 {number}？报告、原始记录和检测项目将按现状保存，此后的任何改动都将形成修改版。</translation>
    </message>
    <message>
        <source>Issued on {date}. Nothing has changed since.</source>
        <translation>已于 {date} 签发，此后没有改动。</translation>
    </message>
    <message>
        <source>Issued reports</source>
        <translation>已签发的报告</translation>
    </message>
    <message>
        <source>It cannot be read yet. The reason is at the bottom.</source>
        <translation>暂时无法读取，原因见下方。</translation>
    </message>
    <message>
        <source>It gives</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>It is a small member.</source>
        <translation>该构件为小构件。</translation>
    </message>
    <message>
        <source>It is issued. Save its files with the buttons below.</source>
        <translation>已签发。请用下方的按钮保存各文件。</translation>
    </message>
    <message>
        <source>It is void if it has been altered, or lacks any of its pages.</source>
        <translation>本报告涂改、缺页无效。</translation>
    </message>
    <message>
        <source>It is void without the signatures of its testers, reviewer and approver.</source>
        <translation>本报告无检测人、审核人、批准人签字无效。</translation>
    </message>
    <message>
        <source>It may not be copied in part without the agency&apos;s written approval.</source>
        <translation>未经本单位书面批准，不得部分复制本报告。</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>List a template&apos;s fields</source>
        <translation>查看模板字段</translation>
    </message>
    <message>
        <source>Make a series of members</source>
        <translation>批量生成构件</translation>
    </message>
    <message>
        <source>Mean (MPa)</source>
        <translation>平均值 (MPa)</translation>
    </message>
    <message>
        <source>Mean rebound</source>
        <translation>平均回弹值</translation>
    </message>
    <message>
        <source>Mean {n}</source>
        <translation>均值 {n}</translation>
    </message>
    <message>
        <source>Member table</source>
        <translation>构件表</translation>
    </message>
    <message>
        <source>Members found: {members:,}. Zones: {zones:,}.</source>
        <translation>找到 {members:,} 个构件，{zones:,} 个测区。</translation>
    </message>
    <message>
        <source>Members in all</source>
        <translation>构件总数</translation>
    </message>
    <message>
        <source>Report in your order</source>
        <translation>报告按录入顺序</translation>
    </message>
    <message>
        <source>Members pinned: {n} of {all}.</source>
        <translation>已标出 {n} 个构件，共 {all} 个。</translation>
    </message>
    <message>
        <source>Members tested</source>
        <translation>抽检构件数</translation>
    </message>
    <message>
        <source>Members that are judged only as part of their batch: {n}.</source>
        <translation>有 {n} 个构件仅随所在检测批判定。</translation>
    </message>
    <message>
        <source>Members that do not reach their design grade ({n}): {all}.</source>
        <translation>以下 {n} 个构件未达到设计强度等级：{all}。</translation>
    </message>
    <message>
        <source>Members whose readings were deleted</source>
        <translation>已删除检测数据的构件</translation>
    </message>
    <message>
        <source>Members with no verdict, for the reasons in the notes ({n}): {all}.</source>
        <translation>以下 {n} 个构件不作判定，原因见说明：{all}。</translation>
    </message>
    <message>
        <source>Members: {all}. Without a grade: {grades}. Without a casting date: {dates}.</source>
        <translation>共 {all} 个构件。未填强度等级的 {grades} 个，未填浇筑日期的 {dates} 个。</translation>
    </message>
    <message>
        <source>Method and working</source>
        <translation>检测方法与计算过程</translation>
    </message>
    <message>
        <source>Method of test</source>
        <translation>检测方法</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>New members ({n}): {all}</source>
        <translation>将新建 {n} 个构件：{all}</translation>
    </message>
    <message>
        <source>No figure is given for {name}, for the reasons in the notes.</source>
        <translation>{name} 不给出推定值，原因见说明。</translation>
    </message>
    <message>
        <source>No logo</source>
        <translation>不用标志</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>No. of zones</source>
        <translation>测区数</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Nothing has changed since this report was issued.</source>
        <translation>本报告签发后没有改动。</translation>
    </message>
    <message>
        <source>On another template or a letterhead…</source>
        <translation>用另一个报告模板…</translation>
    </message>
    <message>
        <source>On your template…</source>
        <translation>用本单位的报告模板…</translation>
    </message>
    <message>
        <source>Or give the casting date in the Member table, and it follows.</source>
        <translation>也可在“构件表”中填写浇筑日期，龄期会自动算出。</translation>
    </message>
    <message>
        <source>Order of members</source>
        <translation>构件的排列顺序</translation>
    </message>
    <message>
        <source>Particulars</source>
        <translation>工程概况</translation>
    </message>
    <message>
        <source>Parties and conditions</source>
        <translation>相关单位和检测条件</translation>
    </message>
    <message>
        <source>People</source>
        <translation>人员</translation>
    </message>
    <message>
        <source>&amp;Picture:</source>
        <translation>图片(&amp;P)：</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Pinned on</source>
        <translation>所在图片</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>位置图</translation>
    </message>
    <message>
        <source>Ready to issue.</source>
        <translation>可以签发。</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>修改原因</translation>
    </message>
    <message>
        <source>Reason: {why}</source>
        <translation>修改原因：{why}</translation>
    </message>
    <message>
        <source>Rebound hammer method</source>
        <translation>回弹法</translation>
    </message>
    <message>
        <source>Remove “{name}” and its pins?</source>
        <translation>移除“{name}”及其上的标记？</translation>
    </message>
    <message>
        <source>Remove…</source>
        <translation>移除…</translation>
    </message>
    <message>
        <source>Rename the picture</source>
        <translation>重命名图片</translation>
    </message>
    <message>
        <source>Report template</source>
        <translation>报告模板</translation>
    </message>
    <message>
        <source>Reports are now issued on plain pages.</source>
        <translation>今后签发的报告不再使用本单位模板。</translation>
    </message>
    <message>
        <source>Results of the batches</source>
        <translation>检测批检测结果</translation>
    </message>
    <message>
        <source>Results of the members</source>
        <translation>构件检测结果</translation>
    </message>
    <message>
        <source>Results of the test</source>
        <translation>检测结果</translation>
    </message>
    <message>
        <source>Revision</source>
        <translation>版次</translation>
    </message>
    <message>
        <source>S&amp;tatements that the report prints, one a line:</source>
        <translation>报告中的声明（每行一条）(&amp;T)：</translation>
    </message>
    <message>
        <source>Save a blank record</source>
        <translation>保存空白原始记录</translation>
    </message>
    <message>
        <source>Save a template</source>
        <translation>保存报告模板</translation>
    </message>
    <message>
        <source>Save a template to start from…</source>
        <translation>保存一份起始模板…</translation>
    </message>
    <message>
        <source>Save the raw record</source>
        <translation>保存原始记录</translation>
    </message>
    <message>
        <source>Set for {n} s&amp;elected</source>
        <translation>设置所选 {n} 个构件(&amp;E)</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Select members, fill in what they share, and set it. Or type into a cell; Delete clears cells. Grey values follow from the dates and from Details.</source>
        <translation>选中构件，填写它们共同的内容后点“设置”。也可直接在单元格中输入，Delete 清空。灰色的值由日期和“基本信息”得出。</translation>
    </message>
    <message>
        <source>Select the members in the table first.</source>
        <translation>请先在表中选中构件。</translation>
    </message>
    <message>
        <source>Show where the members are</source>
        <translation>标出构件的位置</translation>
    </message>
    <message>
        <source>Standard Test Method for Obtaining and Testing Drilled Cores and Sawed Beams of Concrete</source>
        <translation>混凝土钻芯与锯切梁取样及试验标准方法</translation>
    </message>
    <message>
        <source>Standard Test Method for Rebound Number of Hardened Concrete</source>
        <translation>硬化混凝土回弹值标准试验方法</translation>
    </message>
    <message>
        <source>Std. dev. (MPa)</source>
        <translation>标准差 (MPa)</translation>
    </message>
    <message>
        <source>Still blank: {all}.</source>
        <translation>尚未填写：{all}。</translation>
    </message>
    <message>
        <source>Strength curve</source>
        <translation>测强曲线</translation>
    </message>
    <message>
        <source>Strengths are for</source>
        <translation>对应标准试件</translation>
    </message>
    <message>
        <source>Technical specification for detecting strength of concrete by ultrasonic-rebound combined method</source>
        <translation>超声回弹综合法检测混凝土强度技术规程</translation>
    </message>
    <message>
        <source>Technical specification for inspecting compressive strength of concrete by ultrasonic-rebound combined method</source>
        <translation>超声回弹综合法检测混凝土抗压强度技术规程</translation>
    </message>
    <message>
        <source>Technical specification for inspecting of concrete compressive strength by rebound method</source>
        <translation>回弹法检测混凝土抗压强度技术规程</translation>
    </message>
    <message>
        <source>Technical specification for strength testing of high strength concrete</source>
        <translation>高强混凝土强度检测技术规程</translation>
    </message>
    <message>
        <source>Technical specification for testing concrete strength with drilled core method</source>
        <translation>钻芯法检测混凝土强度技术规程</translation>
    </message>
    <message>
        <source>Testing concrete in structures. Part 2: Non-destructive testing. Determination of rebound number</source>
        <translation>结构混凝土试验 第 2 部分：无损检测 回弹值的测定</translation>
    </message>
    <message>
        <source>The age and the dates disagree for: {all}.</source>
        <translation>以下构件的龄期与日期不符：{all}。</translation>
    </message>
    <message>
        <source>The agency and its people</source>
        <translation>检测单位和人员</translation>
    </message>
    <message>
        <source>The annexes</source>
        <translation>附录</translation>
    </message>
    <message>
        <source>The carbonation depth where it was measured, or its three readings as 1.25/1.5/1.5. 0 is none; Enter skips it.</source>
        <translation>实测的碳化深度，或一个测点的三次读数，如 1.25/1.5/1.5。无碳化填 0；按 Enter 跳过。</translation>
    </message>
    <message>
        <source>The cover</source>
        <translation>封面</translation>
    </message>
    <message>
        <source>The day of issue</source>
        <translation>签发当日</translation>
    </message>
    <message>
        <source>The equation below</source>
        <translation>见下式</translation>
    </message>
    <message>
        <source>The file as one table</source>
        <translation>文件整理成的表格</translation>
    </message>
    <message>
        <source>The job</source>
        <translation>委托与工程</translation>
    </message>
    <message>
        <source>The results hold only for the members tested, as they were on the date of test.</source>
        <translation>检测结果仅对所检构件在检测时的状况负责。</translation>
    </message>
    <message>
        <source>The strengths of the {n} members tested are indicative only. No verdict is given, for the reasons in the notes.</source>
        <translation>所检 {n} 个构件的强度推定值仅供参考，不作判定，原因见说明。</translation>
    </message>
    <message>
        <source>The survey as it was…</source>
        <translation>签发时的检测项目…</translation>
    </message>
    <message>
        <source>The test, on {day}, is later than the report&apos;s date.</source>
        <translation>检测日期 {day} 晚于报告日期。</translation>
    </message>
    <message>
        <source>The two testers are the same person.</source>
        <translation>两名检测人是同一人。</translation>
    </message>
    <message>
        <source>Report the weakest first</source>
        <translation>报告中最弱的在前</translation>
    </message>
    <message>
        <source>These members have no readings, and are left out: {all}.</source>
        <translation>以下构件没有检测数据，不列入报告：{all}。</translation>
    </message>
    <message>
        <source>These members have no verdict: {all}.</source>
        <translation>以下构件没有判定结果：{all}。</translation>
    </message>
    <message>
        <source>This report is valid only in full, and once it is signed.</source>
        <translation>本报告须完整使用，经签字后有效。</translation>
    </message>
    <message>
        <source>This report is void without the agency&apos;s seal for testing.</source>
        <translation>本报告未加盖本单位检测专用章无效。</translation>
    </message>
    <message>
        <source>This report replaces report {number} of {date}, which is withdrawn.</source>
        <translation>本报告替代 {date} 出具的 {number} 号报告，原报告作废。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Type a field into your Word document wherever its value should stand. One that begins with “parts” stands alone in its paragraph. Ctrl+C copies the selected field.</source>
        <translation>在 Word 文档中需要出现数值的位置键入字段。以“parts”开头的字段须单独成段。Ctrl+C 可复制所选字段。</translation>
    </message>
    <message>
        <source>Type this</source>
        <translation>键入</translation>
    </message>
    <message>
        <source>Ultrasonic and rebound, combined</source>
        <translation>超声回弹综合法</translation>
    </message>
    <message>
        <source>Ultrasonic pulse velocity</source>
        <translation>超声法</translation>
    </message>
    <message>
        <source>What a report needs</source>
        <translation>签发条件</translation>
    </message>
    <message>
        <source>What a report needs. Enter goes there.</source>
        <translation>签发条件（按 Enter 前往填写）</translation>
    </message>
    <message>
        <source>Where the members are</source>
        <translation>构件位置图</translation>
    </message>
    <message>
        <source>Why is the report revised? The new one prints the reason.</source>
        <translation>为什么修改报告？新报告将印出修改原因。</translation>
    </message>
    <message>
        <source>With the readings…</source>
        <translation>带检测数据…</translation>
    </message>
    <message>
        <source>Worth a look first</source>
        <translation>签发前建议核对</translation>
    </message>
    <message>
        <source>Write one name, with what changes in square brackets: a range such as [1-6] or [A-F], or a list such as [1, 3, 5]. Each new member takes the grade, dates and set-up of “{name}”.</source>
        <translation>写出一个名称，把变化的部分放在方括号内：可以是范围，如 [1-6] 或 [A-F]，也可以是列表，如 [1, 3, 5]。新构件沿用“{name}”的强度等级、日期和测试设置。</translation>
    </message>
    <message>
        <source>Zone strength</source>
        <translation>强度换算值</translation>
    </message>
    <message>
        <source>Zone {zone} was deleted:</source>
        <translation>测区 {zone} 已删除：</translation>
    </message>
    <message>
        <source>Zone {zone}, {entry}:</source>
        <translation>测区 {zone}，{entry}：</translation>
    </message>
    <message>
        <source>Zones against the design grade</source>
        <translation>测区强度与设计强度等级对比</translation>
    </message>
    <message>
        <source>[[{name}//A fitted network]]</source>
        <translation>[[{name}//拟合的神经网络]]</translation>
    </message>
    <message>
        <source>[[{name}//Curve fitted to cores]]</source>
        <translation>[[{name}//专用测强曲线]]</translation>
    </message>
    <message>
        <source>a field, a loop or a condition is mistyped or left open, near “{text}”</source>
        <translation>“{text}”附近的字段、循环或条件写错了，或没有结束</translation>
    </message>
    <message>
        <source>a loop or a condition does not fit the paragraphs or the table around it</source>
        <translation>有循环或条件与其所在的段落或表格不匹配</translation>
    </message>
    <message>
        <source>a part of the report cannot stand in a header or a footer</source>
        <translation>报告的整块内容不能放在页眉或页脚中</translation>
    </message>
    <message>
        <source>age of test</source>
        <translation>检测时龄期</translation>
    </message>
    <message>
        <source>batch</source>
        <translation>检测批</translation>
    </message>
    <message>
        <source>batch or grade</source>
        <translation>检测批或强度等级</translation>
    </message>
    <message>
        <source>batches</source>
        <translation>检测批</translation>
    </message>
    <message>
        <source>blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>d as used</source>
        <translation>碳化深度取值</translation>
    </message>
    <message>
        <source>design grade</source>
        <translation>设计强度等级</translation>
    </message>
    <message>
        <source>each part of the report can stand only once, and in no loop</source>
        <translation>报告的每个整块内容只能出现一次，且不能放在循环中</translation>
    </message>
    <message>
        <source>grade</source>
        <translation>强度等级</translation>
    </message>
    <message>
        <source>like {date}</source>
        <translation>如 {date}</translation>
    </message>
    <message>
        <source>location</source>
        <translation>测位</translation>
    </message>
    <message>
        <source>locations</source>
        <translation>测位</translation>
    </message>
    <message>
        <source>present age</source>
        <translation>现龄期</translation>
    </message>
    <message>
        <source>specified strength</source>
        <translation>规定强度</translation>
    </message>
    <message>
        <source>strength class</source>
        <translation>强度等级</translation>
    </message>
    <message>
        <source>test region</source>
        <translation>检测区域</translation>
    </message>
    <message>
        <source>test regions</source>
        <translation>检测区域</translation>
    </message>
    <message>
        <source>the name must end in .docx</source>
        <translation>文件名须以 .docx 结尾</translation>
    </message>
    <message>
        <source>the picture is damaged</source>
        <translation>图片已损坏</translation>
    </message>
    <message>
        <source>the picture is over the limit of {most} megapixels</source>
        <translation>图片超过 {most} 百万像素的上限</translation>
    </message>
    <message>
        <source>the template is over {mb} MB unpacked</source>
        <translation>报告模板解压后超过 {mb} MB</translation>
    </message>
    <message>
        <source>the template must be a Word document saved as .docx</source>
        <translation>报告模板须是保存为 .docx 的 Word 文档</translation>
    </message>
    <message>
        <source>the template&apos;s text is over {mb} MB</source>
        <translation>报告模板的文字超过 {mb} MB</translation>
    </message>
    <message>
        <source>there is no field “{name}”, in “{text}”</source>
        <translation>没有字段“{name}”（见“{text}”）</translation>
    </message>
    <message>
        <source>this is not a picture. Save the drawing or its PDF as PNG or JPEG</source>
        <translation>这不是图片。请把图纸或其 PDF 另存为 PNG 或 JPEG</translation>
    </message>
    <message>
        <source>v as measured</source>
        <translation>实测声速</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>测区</translation>
    </message>
    <message>
        <source>zones</source>
        <translation>测区</translation>
    </message>
    <message>
        <source>{cause}. It may be: {all}</source>
        <translation>{cause}。是否应为：{all}</translation>
    </message>
    <message>
        <source>{kind}: give its model, its serial number and its date of expiry.</source>
        <translation>{kind}：请填写型号、仪器编号和检定有效期。</translation>
    </message>
    <message>
        <source>{kind}: its calibration ended on {day}, before the test.</source>
        <translation>{kind}：检定有效期至 {day}，早于检测日期。</translation>
    </message>
    <message>
        <source>{kind}: “{day}” is no date before the test. Give the calibration that held then.</source>
        <translation>{kind}：检定日期“{day}”不是检测之前的日期。请填写检测时有效的那次检定。</translation>
    </message>
    <message>
        <source>{method}, with cores</source>
        <translation>{method}（结合钻芯）</translation>
    </message>
    <message>
        <source>{name} ({f} against {grade})</source>
        <translation>{name}（{f}，设计 {grade}）</translation>
    </message>
    <message>
        <source>{name} has an indicative strength of {f}. No verdict is given, for the reasons in the notes.</source>
        <translation>{name} 的强度推定值为 {f}，仅供参考，不作判定，原因见说明。</translation>
    </message>
    <message>
        <source>{name} raw record</source>
        <translation>{name} 原始记录</translation>
    </message>
    <message>
        <source>{number} (revision {n})</source>
        <translation>{number}（第 {n} 次修改）</translation>
    </message>
    <message>
        <source>{n} days</source>
        <translation>{n} 天</translation>
    </message>
    <message>
        <source>{old} has been replaced by {new}.</source>
        <translation>{old} 已由 {new} 替代。</translation>
    </message>
    <message>
        <source>– as it is –</source>
        <translation>– 不改变 –</translation>
    </message>
    <message>
        <source>“{field}” must stand alone in its paragraph</source>
        <translation>“{field}”须单独成段</translation>
    </message>
    <message>
        <source>“{text}” is a whole list or group, and no single field</source>
        <translation>“{text}”是整个列表或一组内容，不是单个字段</translation>
    </message>
    <message>
        <source>“{text}” is more than a field, a loop or a condition, which is all that a template may hold</source>
        <translation>“{text}”超出了字段、循环和条件的范围，报告模板只能包含这三种</translation>
    </message>
    <message>
        <source>“{text}” loops over what is no list</source>
        <translation>“{text}”循环的对象不是列表</translation>
    </message>
    <message>
        <source>“{text}”: within a loop, only a member&apos;s zones can be looped over</source>
        <translation>“{text}”：循环之内只能再循环构件的测区</translation>
    </message>
    <message>
        <source>✓ Done</source>
        <translation>✓ 已完成</translation>
    </message>
    <message>
        <source>{kind} “{name}”</source>
        <translation>{kind}“{name}”</translation>
    </message>
    <message>
        <source>{label}: {value}</source>
        <translation>{label}：{value}</translation>
    </message>
    <message>
        <source>{number}, “{title}”</source>
        <translation>《{title}》{number}</translation>
    </message>
    <message>
        <source>Estimated by</source>
        <translation>推定公式</translation>
    </message>
    <message>
        <source>Zone strength (MPa)</source>
        <translation>强度换算值 (MPa)</translation>
    </message>
    <message>
        <source>Zone strength (psi)</source>
        <translation>强度换算值 (psi)</translation>
    </message>
    <message>
        <source>{name}: {curve}{ages}; {basis}.</source>
        <translation>{name}：{curve}{ages}；{basis}。</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>a table of another kind begins here, and is not read</source>
        <translation>此处起是另一种表格，未读取</translation>
    </message>
    <message>
        <source>The logo</source>
        <translation>标志</translation>
    </message>
    <message>
        <source>A batch pools its members&apos; zones. It has no figure if s exceeds {s[0]} MPa at a mean under 25 MPa, or {s[1]} MPa at a higher one.</source>
        <translation>按批推定时合并各构件的测区。平均值低于 25 MPa 时 s 大于 {s[0]} MPa，或平均值不低于 25 MPa 时 s 大于 {s[1]} MPa，则不按批推定。</translation>
    </message>
    <message>
        <source>A reading in brackets is dropped, or is a cause of its set&apos;s rejection. One that is struck through was corrected.</source>
        <translation>括号内的回弹值为剔除值，或导致该组作废的值；划线的为更正前的值。</translation>
    </message>
    <message>
        <source>All of a zone&apos;s readings</source>
        <translation>全部回弹值</translation>
    </message>
    <message>
        <source>Depths are in mm, and strengths in MPa.</source>
        <translation>碳化深度单位为 mm，强度为 MPa。</translation>
    </message>
    <message>
        <source>Does not meet the requirement</source>
        <translation>未满足要求</translation>
    </message>
    <message>
        <source>Each member&apos;s own</source>
        <translation>按各构件的曲线</translation>
    </message>
    <message>
        <source>It does not meet what {standard} requires for {grade}.</source>
        <translation>未满足 {standard} 对 {grade} 的要求。</translation>
    </message>
    <message>
        <source>It meets what {standard} requires for {grade}.</source>
        <translation>满足 {standard} 对 {grade} 的要求。</translation>
    </message>
    <message>
        <source>Its members whose own estimate falls short: {all}.</source>
        <translation>该批中以下构件自身的推定值未达到设计强度等级：{all}。</translation>
    </message>
    <message>
        <source>Its members with a result under the grade, and a low estimate of their own: {all}.</source>
        <translation>其中以下构件有低于强度等级的结果，且自身的推定值偏低：{all}。</translation>
    </message>
    <message>
        <source>Lengths are in mm, times in µs, v in km/s and strengths in MPa.</source>
        <translation>长度单位为 mm，声时为 µs，声速 v 为 km/s，强度为 MPa。</translation>
    </message>
    <message>
        <source>Meets the requirement</source>
        <translation>满足要求</translation>
    </message>
    <message>
        <source>More of the member&apos;s name</source>
        <translation>构件名称补充</translation>
    </message>
    <message>
        <source>No figure is given for any member, for the reasons in the notes.</source>
        <translation>各构件均不给出推定值，原因见说明。</translation>
    </message>
    <message>
        <source>Rebound Number Test Report</source>
        <translation>混凝土回弹值检测报告</translation>
    </message>
    <message>
        <source>Revision {n}</source>
        <translation>第 {n} 次修改</translation>
    </message>
    <message>
        <source>The members have dates of test of their own, so {day} is not printed. Change them in the Member table.</source>
        <translation>各构件有自己的检测日期，因此不会印出 {day}。请在“构件表”中更改。</translation>
    </message>
    <message>
        <source>The names of the pictures</source>
        <translation>各图片的名称</translation>
    </message>
    <message>
        <source>The results are rebound numbers. No strength is derived from them.</source>
        <translation>检测结果为回弹值，未据此换算强度。</translation>
    </message>
    <message>
        <source>The reviewer is one of the testers.</source>
        <translation>审核人是检测人之一。</translation>
    </message>
    <message>
        <source>core</source>
        <translation>芯样</translation>
    </message>
    <message>
        <source>cores</source>
        <translation>芯样</translation>
    </message>
    <message>
        <source>the zone&apos;s three paths differ, and a zone can have only one</source>
        <translation>该测区的三个测距不同，而一个测区只能有一个测距</translation>
    </message>
    <message>
        <source>{name}. {title}: {f}. {verdict} {working}</source>
        <translation>{name} 的{title}为 {f}，{verdict}{working}</translation>
    </message>
    <message>
        <source>“{text}” is not a zone&apos;s 9 to 16 readings</source>
        <translation>“{text}”不是一个测区的 9～16 个回弹值</translation>
    </message>
    <message>
        <source>The age is given as {typed} days, which does not fit the casting date {cast}</source>
        <translation>所填龄期为 {typed} 天，与浇筑日期 {cast} 不符</translation>
    </message>
    <message>
        <source> at a dose of {dose:.2g} %</source>
        <translation>（掺量 {dose:.2g} %）</translation>
    </message>
    <message>
        <source>A mixer load of 2 m³ is 2000 litres. Moisture is all the water in an aggregate, as a share of its oven-dry mass. Give an absorption only if the mix&apos;s masses are for saturated surface-dry aggregate.</source>
        <translation>2 m³ 的一盘为 2000 升。含水率是骨料全部水分占其烘干质量的比例。仅当配合比以饱和面干骨料计量时才填写吸水率。</translation>
    </message>
    <message>
        <source>A slump of {slump:g} mm</source>
        <translation>坍落度 {slump:g} mm</translation>
    </message>
    <message>
        <source>Absorption</source>
        <translation>吸水率</translation>
    </message>
    <message>
        <source>Absorption (%)</source>
        <translation>吸水率 (%)</translation>
    </message>
    <message>
        <source>Add all to the trials</source>
        <translation>全部加入试配</translation>
    </message>
    <message>
        <source>Add it to the trials</source>
        <translation>加入试配</translation>
    </message>
    <message>
        <source>Add the mixes that you cast, and type each slump and strength ({basis}) when you have it. Correct the masses if you changed them. Every design with this model learns from them.</source>
        <translation>加入已试拌的配合比，得到坍落度和强度（{basis}）后随时填入。如试拌时调整了用量，请一并更正。此模型的每次设计都会利用这些结果。</translation>
    </message>
    <message>
        <source>Admixture&apos;s water reduction</source>
        <translation>外加剂减水率</translation>
    </message>
    <message>
        <source>Against sulfate, {all} also limits the type of cement. Choose it yourself.</source>
        <translation>为抗硫酸盐，{all} 还限定水泥品种，请自行选定。</translation>
    </message>
    <message>
        <source>Air must be entrained for {all}, and measured.</source>
        <translation>{all} 须引气，并实测含气量。</translation>
    </message>
    <message>
        <source>All binder, as my national rules allow</source>
        <translation>全部胶凝材料（本国规定允许时）</translation>
    </message>
    <message>
        <source>An exposure class sets a least grade, so design for a grade.</source>
        <translation>环境类别规定了最低强度等级，请按强度等级设计。</translation>
    </message>
    <message>
        <source>As calculated</source>
        <translation>计算配合比</translation>
    </message>
    <message>
        <source>As weighed (kg/m³)</source>
        <translation>施工用量 (kg/m³)</translation>
    </message>
    <message>
        <source>At a dose, of the binder</source>
        <translation>对应掺量（占胶材）</translation>
    </message>
    <message>
        <source>Batch (litres)</source>
        <translation>拌合量（升）</translation>
    </message>
    <message>
        <source>Batch sheet: {grade}, slump {slump:g} mm ({name})</source>
        <translation>配料单：{grade}，坍落度 {slump:g} mm（{name}）</translation>
    </message>
    <message>
        <source>Batch weights</source>
        <translation>配料称量</translation>
    </message>
    <message>
        <source>Binder&apos;s strength</source>
        <translation>胶凝材料强度</translation>
    </message>
    <message>
        <source>By the &amp;book</source>
        <translation>按规程计算(&amp;B)</translation>
    </message>
    <message>
        <source>By the JGJ 55 water table, your mixes have too little water to slump at all. Give the admixture&apos;s water reduction and the aggregate&apos;s size, or train with your slumps.</source>
        <translation>按 JGJ 55 用水量表，您的配合比用水量过少，没有坍落度。请填写外加剂减水率和骨料粒径，或用含坍落度的数据训练。</translation>
    </message>
    <message>
        <source>By volume, {volumes} + {air:g} % = 1 m³. {parts}</source>
        <translation>体积法：{volumes} + {air:g} % = 1 m³。{parts}</translation>
    </message>
    <message>
        <source>CO₂ is not shown, for want of a factor for: {all}.</source>
        <translation>未显示碳排放，因缺少以下材料的排放因子：{all}。</translation>
    </message>
    <message>
        <source>Calculated by</source>
        <translation>计算人</translation>
    </message>
    <message>
        <source>Calculation</source>
        <translation>计算书</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>Cement&apos;s 28-day strength</source>
        <translation>水泥 28 天强度</translation>
    </message>
    <message>
        <source>Cement&apos;s CO₂ (kg/t)</source>
        <translation>水泥碳排放 (kg/t)</translation>
    </message>
    <message>
        <source>Cement&apos;s grade</source>
        <translation>水泥强度等级</translation>
    </message>
    <message>
        <source>Cement&apos;s price (per tonne)</source>
        <translation>水泥单价（每吨）</translation>
    </message>
    <message>
        <source>Change in the cement&apos;s CO₂ (kg/m³)</source>
        <translation>水泥碳排放变化 (kg/m³)</translation>
    </message>
    <message>
        <source>Change in the cement&apos;s cost, per m³</source>
        <translation>每 m³ 水泥成本变化</translation>
    </message>
    <message>
        <source>Crushed stone</source>
        <translation>碎石</translation>
    </message>
    <message>
        <source>EN 206&apos;s cement is</source>
        <translation>EN 206 的水泥用量指</translation>
    </message>
    <message>
        <source>EN 206: {grade:g} + 1.48 × {sigma:g}</source>
        <translation>EN 206：{grade:g} + 1.48 × {sigma:g}</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Exposure classes</source>
        <translation>环境类别</translation>
    </message>
    <message>
        <source>Exposure sets: {all}.</source>
        <translation>环境类别要求：{all}。</translation>
    </message>
    <message>
        <source>Fly ash&apos;s factor γf</source>
        <translation>粉煤灰影响系数 γf</translation>
    </message>
    <message>
        <source>For at most {risk:g} % of results under the grade, the mean must be {grade:.4g} + {factor:.2f} × {sigma:.2f} = {mean:.1f} MPa. The standard&apos;s target is: {rule}. The higher counts.</source>
        <translation>要使低于强度等级的结果不超过 {risk:g} %，平均值须达到 {grade:.4g} + {factor:.2f} × {sigma:.2f} = {mean:.1f} MPa。标准的配制强度为：{rule}。取两者中的较大值。</translation>
    </message>
    <message>
        <source>From the trials</source>
        <translation>试配确定</translation>
    </message>
    <message>
        <source>Give the admixture&apos;s water reduction and its dose, or 0 for no admixture.</source>
        <translation>请填写外加剂的减水率和掺量；不掺外加剂时减水率填 0。</translation>
    </message>
    <message>
        <source>Give the dose at which the admixture reduces the water that much.</source>
        <translation>请填写达到该减水率时的外加剂掺量。</translation>
    </message>
    <message>
        <source>Gravel</source>
        <translation>卵石</translation>
    </message>
    <message>
        <source>Improve a mix</source>
        <translation>优化配合比</translation>
    </message>
    <message>
        <source>Improving a mix needs a ledger with results and masses: cement and water at least.</source>
        <translation>优化配合比需要台账中有强度结果和材料用量，至少包括水泥和水。</translation>
    </message>
    <message>
        <source>It has no recent result, so today&apos;s mean is the model&apos;s: {level:.1f} MPa.</source>
        <translation>该配合比没有近期结果，当前平均强度取模型估计值：{level:.1f} MPa。</translation>
    </message>
    <message>
        <source>Its tests have none of: {all}.</source>
        <translation>其试验中没有：{all}。</translation>
    </message>
    <message>
        <source>JGJ 55&apos;s formula holds under C60. Above that, start from trials.</source>
        <translation>JGJ 55 的公式适用于 C60 以下。更高等级请从试配入手。</translation>
    </message>
    <message>
        <source>JGJ 55&apos;s least binder</source>
        <translation>JGJ 55 最小胶凝材料用量</translation>
    </message>
    <message>
        <source>JGJ 55&apos;s tables hold for this aggregate from {least} to {most} mm, and not {size:g}.</source>
        <translation>JGJ 55 的表格对这种骨料适用于 {least}～{most} mm，不适用于 {size:g} mm。</translation>
    </message>
    <message>
        <source>Kind of concrete</source>
        <translation>混凝土类别</translation>
    </message>
    <message>
        <source>Least cement</source>
        <translation>最少水泥用量</translation>
    </message>
    <message>
        <source>Least class</source>
        <translation>最低强度等级</translation>
    </message>
    <message>
        <source>Line of strength against B/W</source>
        <translation>强度与胶水比关系线</translation>
    </message>
    <message>
        <source>Mean strength (MPa)</source>
        <translation>平均强度 (MPa)</translation>
    </message>
    <message>
        <source>Mix calculation</source>
        <translation>配合比计算书</translation>
    </message>
    <message>
        <source>Mix calculation by JGJ 55-2011: {grade}, slump {slump:g} mm</source>
        <translation>配合比计算书（JGJ 55-2011）：{grade}，坍落度 {slump:g} mm</translation>
    </message>
    <message>
        <source>Mixes are ranked by cement until you give your prices.</source>
        <translation>填写单价之前，配合比按水泥用量排序。</translation>
    </message>
    <message>
        <source>Mixes are ranked by cement, for want of a price for: {all}.</source>
        <translation>配合比按水泥用量排序，因缺少以下材料的单价：{all}。</translation>
    </message>
    <message>
        <source>Moisture</source>
        <translation>含水率</translation>
    </message>
    <message>
        <source>Moisture (%)</source>
        <translation>含水率 (%)</translation>
    </message>
    <message>
        <source>No mix is fixed yet</source>
        <translation>尚未确定配合比</translation>
    </message>
    <message>
        <source>No pour of this mix in the past year has all its masses.</source>
        <translation>近一年内该配合比没有用量齐全的浇筑记录。</translation>
    </message>
    <message>
        <source>No trial near your tests keeps your limits. In the way: {limits}.</source>
        <translation>已有试验附近没有满足限值的试配方案。受阻于：{limits}。</translation>
    </message>
    <message>
        <source>Not corrected for moisture: {all}.</source>
        <translation>未按含水率调整：{all}。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现用</translation>
    </message>
    <message>
        <source>Only the calculation by JGJ 55 uses these. It takes the grade, the slump, the aggregate and the admixture from Target. The table&apos;s γf is for good fly ash of grade I or II: give a lower one for poorer ash.</source>
        <translation>这些内容仅用于按 JGJ 55 计算。强度等级、坍落度、骨料和外加剂取自“目标”页。表中的 γf 适用于质量较好的 Ⅰ、Ⅱ 级粉煤灰，质量较差时请填写较低的值。</translation>
    </message>
    <message>
        <source>Plain concrete</source>
        <translation>素混凝土</translation>
    </message>
    <message>
        <source>Prestressed</source>
        <translation>预应力混凝土</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Reinforced</source>
        <translation>钢筋混凝土</translation>
    </message>
    <message>
        <source>Remove the selected trials ({count}), with their results?</source>
        <translation>删除所选试配（{count} 个）及其结果？</translation>
    </message>
    <message>
        <source>Results under the grade</source>
        <translation>低于强度等级的比例</translation>
    </message>
    <message>
        <source>Save the calculation…</source>
        <translation>保存计算书…</translation>
    </message>
    <message>
        <source>Slag&apos;s grade</source>
        <translation>矿粉级别</translation>
    </message>
    <message>
        <source>Slump is from the JGJ 55 water table ({stone}, {size:g} mm), with a water reduction of {reduction:g} %{at}. That is only a rough guide: type in your trials&apos; slumps.</source>
        <translation>坍落度按 JGJ 55 用水量表估算（{stone}，{size:g} mm），减水率 {reduction:g} %{at}。这只是粗略参考，请填入试配的坍落度。</translation>
    </message>
    <message>
        <source>Slump is from your own slumps ({count}), and between them follows the JGJ 55 water table.</source>
        <translation>坍落度依据您的实测值（{count} 个），其间参照 JGJ 55 用水量表。</translation>
    </message>
    <message>
        <source>Slump is learned from your {count} slumps, and typically misses by {error:.0f} mm.</source>
        <translation>坍落度由您的 {count} 个实测值学习得到，误差通常为 {error:.0f} mm。</translation>
    </message>
    <message>
        <source>Some values of {all} are not checked against the printed standard.</source>
        <translation>{all} 的部分数值未与标准正式文本核对。</translation>
    </message>
    <message>
        <source>State the grade and the slump, and press one of the three buttons.</source>
        <translation>请填写强度等级和坍落度，再点击三个按钮之一。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Strength alone would allow less cement. In the way: {all}.</source>
        <translation>仅就强度而言还可再减水泥。受阻于：{all}。</translation>
    </message>
    <message>
        <source>Target mean strength</source>
        <translation>配制强度</translation>
    </message>
    <message>
        <source>Target strength (MPa)</source>
        <translation>配制强度 (MPa)</translation>
    </message>
    <message>
        <source>That water reduction is assumed: give your admixture&apos;s own.</source>
        <translation>该减水率为假定值，请填写所用外加剂的实际值。</translation>
    </message>
    <message>
        <source>The aggregates and the water are corrected for today&apos;s moisture.</source>
        <translation>骨料和用水量已按当日含水率调整。</translation>
    </message>
    <message>
        <source>The aggregates are dry.</source>
        <translation>骨料以干燥状态计。</translation>
    </message>
    <message>
        <source>The aggregates hold more water than the mix. Check their moisture.</source>
        <translation>骨料所含水分超过了配合比用水量，请检查含水率。</translation>
    </message>
    <message>
        <source>The air is raised to {air:g} % for the exposure.</source>
        <translation>按环境类别的要求，含气量提高到 {air:g} %。</translation>
    </message>
    <message>
        <source>The book</source>
        <translation>规程</translation>
    </message>
    <message>
        <source>The book&apos;s calculation is for 28 days.</source>
        <translation>按规程计算仅适用于 28 天龄期。</translation>
    </message>
    <message>
        <source>The book&apos;s calculation is for a grade by JGJ 55.</source>
        <translation>按规程计算仅适用于 JGJ 55 的强度等级。</translation>
    </message>
    <message>
        <source>The book&apos;s mix cannot keep your limits. In the way: {limits}.</source>
        <translation>按规程计算的配合比无法满足限值。受阻于：{limits}。</translation>
    </message>
    <message>
        <source>The cement alone</source>
        <translation>仅水泥</translation>
    </message>
    <message>
        <source>The estimates are the model&apos;s opinion, and no part of the calculation.</source>
        <translation>各估计值是模型的意见，不属于规程计算的内容。</translation>
    </message>
    <message>
        <source>The formula knows no entrained air, so by rule of thumb: {mean:g} / {factor:g} = {more:.1f} MPa</source>
        <translation>公式未考虑引气，按经验折算：{mean:g} / {factor:g} = {more:.1f} MPa</translation>
    </message>
    <message>
        <source>The ledger&apos;s evidence reaches no further. Cast trials to find the rest.</source>
        <translation>台账的数据只能支持到此，其余差额请通过试配确定。</translation>
    </message>
    <message>
        <source>The line needs 28-day strengths at three water/binder ratios.</source>
        <translation>绘制关系线需要三个水胶比的 28 天强度。</translation>
    </message>
    <message>
        <source>The model gives no opinion of “{name}”: {why}.</source>
        <translation>模型对“{name}”不作估计：{why}。</translation>
    </message>
    <message>
        <source>The model gives no opinion. {why}</source>
        <translation>模型不作估计。{why}</translation>
    </message>
    <message>
        <source>The model has learned from your trials ({count}).</source>
        <translation>模型已学习您的试配结果（{count} 个）。</translation>
    </message>
    <message>
        <source>The starter model can design, and calculates by the book.</source>
        <translation>入门模型可用于设计，也可按规程计算。</translation>
    </message>
    <message>
        <source>The table gives {low:.1f} to {high:.1f} % at this slump{remark}. Taken: {sand:g} %</source>
        <translation>该坍落度下查表得 {low:.1f}～{high:.1f} %{remark}。取 {sand:g} %</translation>
    </message>
    <message>
        <source>The tables of water and sand begin at W/B 0.40. Below it, only trials settle them.</source>
        <translation>用水量表和砂率表从水胶比 0.40 起适用，更低时须由试配确定。</translation>
    </message>
    <message>
        <source>The trials are too weak: the target lies beyond them, near W/B {ratio:.2f}. Cast richer ones, as “What to cast next” proposes.</source>
        <translation>试配强度偏低：配制强度超出试配范围，约在水胶比 {ratio:.2f} 处。请按“下一步试配”的建议，试配胶凝材料更多的配合比。</translation>
    </message>
    <message>
        <source>The trials do not gain strength with more binder. Check them, or cast again.</source>
        <translation>试配强度未随胶凝材料增加而提高。请检查结果，或重新试配。</translation>
    </message>
    <message>
        <source>The trials slumped {found:.0f} mm on average, and not {wanted:g}. Correct the water reduction or the dose, and cast again.</source>
        <translation>试配坍落度平均为 {found:.0f} mm，而非 {wanted:g} mm。请修正减水率或掺量后重新试配。</translation>
    </message>
    <message>
        <source>These are for learning: they go a step past your tests, where a better mix may lie, and some are meant to fall short. Their estimates are less sure than a design&apos;s.</source>
        <translation>这些配合比用于探索：它们比已有试验多走一步，那里可能有更好的配合比，其中有些本就可能达不到要求。其估计值不如设计结果可靠。</translation>
    </message>
    <message>
        <source>These are trial mixes: batch one, and test its slump and strength, before any use.</source>
        <translation>这些是试配配合比：使用前须试拌，并测定坍落度和强度。</translation>
    </message>
    <message>
        <source>This binder is too weak for the grade: W/B would be {ratio:.2f}.</source>
        <translation>该胶凝材料的强度不足以配制此等级：水胶比将为 {ratio:.2f}。</translation>
    </message>
    <message>
        <source>This mix has been poured for several grades. Give each its own mix code.</source>
        <translation>该配合比用于多个强度等级，请为每个等级单独编号。</translation>
    </message>
    <message>
        <source>This mix needs ten results in the past year, to tell its scatter.</source>
        <translation>该配合比在近一年内须有十个结果，才能估计离散性。</translation>
    </message>
    <message>
        <source>Through {count} trials, f = {slope:.2f} B/W {intercept:+.2f}. Within the trials, it reaches {mean:g} MPa up to W/B {ratio:.2f}</source>
        <translation>由 {count} 组试配得 f = {slope:.2f} B/W {intercept:+.2f}。在试配范围内，水胶比不大于 {ratio:.2f} 时达到 {mean:g} MPa</translation>
    </message>
    <message>
        <source>Today&apos;s mean is {level:.1f} MPa: the lower of its {count} latest results&apos;, brought to today&apos;s masses ({recent:.1f}), and the model&apos;s, which counts early results too ({model:.1f}).</source>
        <translation>当前平均强度为 {level:.1f} MPa，取最近 {count} 个结果折算到现用配合比后的平均值（{recent:.1f}）与计入早期结果的模型估计值（{model:.1f}）中的较小者。</translation>
    </message>
    <message>
        <source>Trial results</source>
        <translation>试配结果</translation>
    </message>
    <message>
        <source>Trial {n}</source>
        <translation>试配 {n}</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试配</translation>
    </message>
    <message>
        <source>Type classes of EN 206, or of ACI 318 (F1 to F3, S1 to S3, W2, C2). The strictest governs. Below are EN 206&apos;s recommended values: type your nation&apos;s over them.</source>
        <translation>请填写 EN 206 或 ACI 318（F1～F3、S1～S3、W2、C2）的环境类别，以最严者为准。下表为 EN 206 的推荐值，可改填本国规定的值。</translation>
    </message>
    <message>
        <source>Type your own prices, in any one currency, and CO₂ factors: they are remembered. Until then, mixes are ranked by their cement. Grey densities are usual ones.</source>
        <translation>请填写您的单价（同一种货币）和碳排放因子，程序会记住。填写之前，配合比按水泥用量排序。灰色密度为常用值。</translation>
    </message>
    <message>
        <source>W/B = αa fb / (fcu,0 + αa αb fb) = {a:.2f} × {fb:.2f} / ({mean:g} + {a:.2f} × {b:.2f} × {fb:.2f}) = {ratio:.2f}</source>
        <translation>W/B = αa fb / (fcu,0 + αa αb fb) = {a:.2f} × {fb:.2f} / ({mean:g} + {a:.2f} × {b:.2f} × {fb:.2f}) = {ratio:.2f}</translation>
    </message>
    <message>
        <source>W/B is lowered to {ratio:.2f} for: {all}</source>
        <translation>水胶比降至 {ratio:.2f}，以满足：{all}</translation>
    </message>
    <message>
        <source>W/B {ratio:.2f} keeps every limit</source>
        <translation>水胶比 {ratio:.2f} 满足全部限值</translation>
    </message>
    <message>
        <source>Water and admixture as you have cast them together</source>
        <translation>已试拌过的用水量与外加剂掺量组合</translation>
    </message>
    <message>
        <source>Water, admixture and additions stay as they are. Check the slump of the first loads.</source>
        <translation>用水量、外加剂和掺合料不变。请检查最初几盘的坍落度。</translation>
    </message>
    <message>
        <source>Weigh out this mix</source>
        <translation>称量此配合比</translation>
    </message>
    <message>
        <source>What to cast &amp;next</source>
        <translation>下一步试配(&amp;N)</translation>
    </message>
    <message>
        <source>Working</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>a step of {share:.0%} at a time</source>
        <translation>每次最多调整 {share:.0%}</translation>
    </message>
    <message>
        <source>a trial needs its cement, its water and both aggregates</source>
        <translation>试配须有水泥、水、细骨料和粗骨料的用量</translation>
    </message>
    <message>
        <source>as tabled</source>
        <translation>查表</translation>
    </message>
    <message>
        <source>fb = γf × γs × fce = {f:.3g} × {s:.3g} × {fce:g} = {fb:.2f} MPa</source>
        <translation>fb = γf × γs × fce = {f:.3g} × {s:.3g} × {fce:g} = {fb:.2f} MPa</translation>
    </message>
    <message>
        <source>fce = {fce:g} MPa, as measured</source>
        <translation>fce = {fce:g} MPa（实测）</translation>
    </message>
    <message>
        <source>fce = γc × grade = {margin:.2f} × {grade} = {fce:g} MPa{remark}</source>
        <translation>fce = γc × 强度等级值 = {margin:.2f} × {grade} = {fce:g} MPa{remark}</translation>
    </message>
    <message>
        <source>it is far weaker than it was when younger, so check its results</source>
        <translation>强度远低于其较早龄期的强度，请检查结果</translation>
    </message>
    <message>
        <source>such as XC4 XF1</source>
        <translation>如 XC4 XF1</translation>
    </message>
    <message>
        <source>the name must end in .pdf, .docx, .xlsx or .csv</source>
        <translation>文件名须以 .pdf、.docx、.xlsx 或 .csv 结尾</translation>
    </message>
    <message>
        <source>the range of the ledger&apos;s mixes</source>
        <translation>台账中配合比的范围</translation>
    </message>
    <message>
        <source>too few recent results at this cement</source>
        <translation>现用水泥用量下的近期结果太少</translation>
    </message>
    <message>
        <source>{grade} is too low for {name}, so the design is for {least}.</source>
        <translation>{grade} 低于 {name} 的要求，故按 {least} 设计。</translation>
    </message>
    <message>
        <source>{limit} for {source}</source>
        <translation>{limit}（{source}）</translation>
    </message>
    <message>
        <source>{mix} can spare {kg:.0f} kg of cement a cubic metre.</source>
        <translation>{mix} 每立方米可减少 {kg:.0f} kg 水泥。</translation>
    </message>
    <message>
        <source>{mix} is under its target, and the ledger cannot show how much cement it lacks.</source>
        <translation>{mix} 低于配制强度，且台账不足以确定缺少多少水泥。</translation>
    </message>
    <message>
        <source>{mix} lacks more than {kg:.0f} kg of cement a cubic metre.</source>
        <translation>{mix} 每立方米缺少 {kg:.0f} kg 以上水泥。</translation>
    </message>
    <message>
        <source>{mix} lacks {kg:.0f} kg of cement a cubic metre.</source>
        <translation>{mix} 每立方米缺少 {kg:.0f} kg 水泥。</translation>
    </message>
    <message>
        <source>{mix}: leave the cement as it is.</source>
        <translation>{mix}：水泥用量保持不变。</translation>
    </message>
    <message>
        <source>{name}, slump {slump:g} mm, by JGJ 55: W/B {ratio:.2f}, {binder:.0f} kg of binder and {water:.0f} kg of water</source>
        <translation>{name}，坍落度 {slump:g} mm，按 JGJ 55：水胶比 {ratio:.2f}，胶凝材料 {binder:.0f} kg，水 {water:.0f} kg</translation>
    </message>
    <message>
        <source>{name}, slump {slump:g} mm: cast these {count} next</source>
        <translation>{name}，坍落度 {slump:g} mm：建议接下来试配这 {count} 组</translation>
    </message>
    <message>
        <source>{name}, slump {slump:g} mm: {cement:.0f} kg of cement and {water:.0f} kg of water</source>
        <translation>{name}，坍落度 {slump:g} mm：水泥 {cement:.0f} kg，水 {water:.0f} kg</translation>
    </message>
    <message>
        <source>{stone}, {size:g} mm, slump {slump:g} mm: the table gives {plain:.4g}. With the water reduction, {plain:.4g} × (1 − {reduction:g} %) = {water:g} kg/m³</source>
        <translation>{stone}，{size:g} mm，坍落度 {slump:g} mm：查表得 {plain:.4g}。计入减水率，{plain:.4g} × (1 − {reduction:g} %) = {water:g} kg/m³</translation>
    </message>
    <message>
        <source>{water:.0f} kg of water at a dose of {dose:.2f} %</source>
        <translation>用水量 {water:.0f} kg、掺量 {dose:.2f} %</translation>
    </message>
    <message>
        <source>“{name}” is no exposure class. Write them like XC4 XF1, or F2 S1.</source>
        <translation>“{name}”不是环境类别。请写成 XC4 XF1 或 F2 S1 的形式。</translation>
    </message>
    <message>
        <source>{age:g} days (MPa)</source>
        <translation>{age:g} 天 (MPa)</translation>
    </message>
    <message>
        <source>Cast three at the same water, with W/B {ratio:.2f} and 0.05 to each side (not checked against the printed standard).</source>
        <translation>用水量不变，按水胶比 {ratio:.2f} 及其增减 0.05 试配三组（未与标准正式文本核对）。</translation>
    </message>
    <message>
        <source>Left out, as too high to be believed: {all}. Check them in the ledger.</source>
        <translation>以下结果过高，难以采信，未予计入：{all}。请在台账中核对。</translation>
    </message>
    <message>
        <source>Most water/cement</source>
        <translation>最大水灰比</translation>
    </message>
    <message>
        <source>No trial near your tests and within your limits slumps {wanted:g} mm. These slump about {nearest:.0f} mm.</source>
        <translation>在已有试验附近且满足限值的试配，坍落度都达不到 {wanted:g} mm。以下各组约为 {nearest:.0f} mm。</translation>
    </message>
    <message>
        <source>The three strengths lie on no likely line. Check them, or cast again.</source>
        <translation>三个强度不符合合理的线性关系。请检查结果，或重新试配。</translation>
    </message>
    <message>
        <source>The trials differ too much in water, admixture or sand for one line. Use Design, which allows for that.</source>
        <translation>各组试配的用水量、外加剂或砂率相差过大，无法绘制同一条关系线。请使用“设计”，它会考虑这些差别。</translation>
    </message>
    <message>
        <source>Your table records no admixture. Add it to these masses as in your tests.</source>
        <translation>您的数据表未记录外加剂，请按试验时的用量另行加入。</translation>
    </message>
    <message>
        <source>Your tests have no admixture, so none is counted on.</source>
        <translation>您的试验未掺外加剂，故不计减水作用。</translation>
    </message>
    <message>
        <source>{mix} needs a new design, because it does not keep: {all}. {more}</source>
        <translation>{mix} 须重新设计，因为它不满足：{all}。{more}</translation>
    </message>
    <message>
        <source>“{name}” is only for the line, and never for use. It does not keep: {all}.</source>
        <translation>“{name}”仅用于绘制关系线，不得用于生产。它不满足：{all}。</translation>
    </message>
    <message>
        <source>This would take {binder:.0f} kg of binder, and over {most} is refused. Use a water reducer, a stronger cement or less slump.</source>
        <translation>这将需要 {binder:.0f} kg 胶凝材料，超过了 {most} kg 的上限。请使用减水剂、更高等级的水泥或更小的坍落度。</translation>
    </message>
    <message>
        <source>{breaches} Train it again, and first check its largest misses for slips.</source>
        <translation>{breaches} 请先核对误差最大的各行有无笔误，再重新训练。</translation>
    </message>
</context>
</TS>
