<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>ActorClipboard</name>
    <message>
        <source>Cu&amp;t Actors</source>
        <translation>剪切参与者(&amp;T)</translation>
    </message>
    <message>
        <source>C&amp;opy Actors with Their Events</source>
        <translation>复制参与者及其事件(&amp;O)</translation>
    </message>
    <message>
        <source>Pa&amp;ste Actors</source>
        <translation>粘贴参与者(&amp;S)</translation>
    </message>
    <message>
        <source>There are no actors to paste. Ctrl+C copies the selected ones.</source>
        <translation>没有可粘贴的参与者。按 Ctrl+C 可复制所选参与者。</translation>
    </message>
    <message>
        <source>Paste Actors</source>
        <translation>粘贴参与者</translation>
    </message>
    <message>
        <source>Pasted %1.</source>
        <translation>已粘贴 %1。</translation>
    </message>
    <message>
        <source>Events: %1.</source>
        <translation>事件：%1。</translation>
    </message>
    <message>
        <source>Events that now lack an actor: %1.</source>
        <translation>现在缺少参与者的事件：%1。</translation>
    </message>
    <message>
        <source>Events with a changed trigger: %1.</source>
        <translation>触发器已更改的事件：%1。</translation>
    </message>
    <message>
        <source>Parameters that the new places replace: %1.</source>
        <translation>被新位置取代的参数：%1。</translation>
    </message>
    <message>
        <source>Delete Actors</source>
        <translation>删除参与者</translation>
    </message>
    <message>
        <source>Copying failed</source>
        <translation>复制失败</translation>
    </message>
</context>
<context>
    <name>ActorList</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Driven by</source>
        <translation>驱动方式</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>未出现</translation>
    </message>
    <message>
        <source>Actors</source>
        <translation>参与者</translation>
    </message>
</context>
<context>
    <name>AddTool</name>
    <message>
        <source>Click to add an actor, or drag to aim it. It snaps to its lane unless Shift is held. Right-drag pans.</source>
        <translation>单击添加参与者，拖动可设定朝向。不按 Shift 时会吸附到车道。右键拖动平移视图。</translation>
    </message>
    <message>
        <source>Add Actor</source>
        <translation>添加参与者</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add actors</source>
        <translation>添加参与者</translation>
    </message>
</context>
<context>
    <name>Arguments</name>
    <message>
        <source>An editor for driving edge cases.</source>
        <translation>驾驶极端场景编辑器。</translation>
    </message>
    <message>
        <source>Where the models run: auto, cpu or cuda.</source>
        <translation>模型运行的位置：auto、cpu 或 cuda。</translation>
    </message>
    <message>
        <source>A scenario or a map to open, or a folder to review.</source>
        <translation>要打开的场景或地图，或要评审的文件夹。</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>Keeping a copy for recovery failed</source>
        <translation>保存恢复副本失败</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Close  (Esc)</source>
        <translation>关闭  (Esc)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>BlockWriter</name>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Make this number a parameter, with a slider</source>
        <translation>将此数值设为带滑块的参数</translation>
    </message>
    <message>
        <source>Pick another place</source>
        <translation>另选位置</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>替换…</translation>
    </message>
    <message>
        <source>All its fields, and replacing or deleting it</source>
        <translation>全部字段，以及替换或删除</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>and</source>
        <translation>且</translation>
    </message>
    <message>
        <source>or when</source>
        <translation>或当</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>Add a condition that has to hold as well</source>
        <translation>添加必须同时满足的条件</translation>
    </message>
    <message>
        <source>or</source>
        <translation>或</translation>
    </message>
    <message>
        <source>Add a condition that is enough by itself</source>
        <translation>添加单独满足即可的条件</translation>
    </message>
    <message>
        <source>whoever triggers it</source>
        <translation>触发者</translation>
    </message>
    <message>
        <source>whoever triggers it and</source>
        <translation>触发者和</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Settings, renaming and deleting</source>
        <translation>设置、重命名和删除</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>An event says who does what, and when. Without one, the traffic model drives everybody.</source>
        <translation>事件规定谁在何时做什么。没有事件时，所有参与者都由交通模型驾驶。</translation>
    </message>
    <message>
        <source>at the start:</source>
        <translation>开始时：</translation>
    </message>
    <message>
        <source>as its group begins:</source>
        <translation>所在组开始时：</translation>
    </message>
    <message>
        <source>then, once</source>
        <translation>然后，一旦</translation>
    </message>
    <message>
        <source>when</source>
        <translation>当</translation>
    </message>
    <message>
        <source>action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Add an action that begins at the same time</source>
        <translation>添加同时开始的动作</translation>
    </message>
    <message>
        <source>then</source>
        <translation>然后</translation>
    </message>
    <message>
        <source>Add an event that follows this one</source>
        <translation>添加紧随此事件的事件</translation>
    </message>
    <message>
        <source>never</source>
        <translation>从未</translation>
    </message>
    <message>
        <source>%1, %2 times</source>
        <translation>%1，共 %2 次</translation>
    </message>
    <message>
        <source>Go to the moment when it began</source>
        <translation>跳到它开始的时刻</translation>
    </message>
    <message>
        <source>begins when</source>
        <translation>开始条件</translation>
    </message>
    <message>
        <source>stops when</source>
        <translation>停止条件</translation>
    </message>
    <message>
        <source>End</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>when the events are over</source>
        <translation>当所有事件结束时</translation>
    </message>
    <message>
        <source>stop trigger</source>
        <translation>停止触发器</translation>
    </message>
    <message>
        <source>Criteria</source>
        <translation>准则</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>准则</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Its unit, renaming and deleting</source>
        <translation>单位、重命名和删除</translation>
    </message>
    <message>
        <source>An end of its range</source>
        <translation>取值范围的一端</translation>
    </message>
    <message>
        <source>It has no range here. Click to give it one</source>
        <translation>此端尚无范围。单击即可设定</translation>
    </message>
</context>
<context>
    <name>CameraView</name>
    <message>
        <source>Video model</source>
        <translation>视频模型</translation>
    </message>
    <message>
        <source>Export Clip from Here…</source>
        <translation>从此处导出片段…</translation>
    </message>
    <message>
        <source>Export All as Clips…</source>
        <translation>全部导出为片段…</translation>
    </message>
    <message>
        <source>Select an actor that is on the road now, to look through its camera.</source>
        <translation>选择一个当前在道路上的参与者，以查看其相机画面。</translation>
    </message>
    <message>
        <source>Control Video</source>
        <translation>控制视频</translation>
    </message>
</context>
<context>
    <name>CampaignView</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 (cases: %2)</source>
        <translation>%1（用例：%2）</translation>
    </message>
    <message>
        <source>All of them</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Passed: %1. Failed: %2. Errors: %3.</source>
        <translation>通过：%1。未通过：%2。错误：%3。</translation>
    </message>
    <message>
        <source>Driver and time: %1</source>
        <translation>驾驶者和时间：%1</translation>
    </message>
    <message>
        <source>Newly failing: %1. Newly an error: %2. Fixed: %3. Compared with %4</source>
        <translation>新增未通过：%1。新增错误：%2。已修复：%3。对比对象：%4</translation>
    </message>
    <message>
        <source>Run the campaign again: %1.</source>
        <translation>请重新运行批量测试：%1。</translation>
    </message>
    <message>
        <source>Campaign</source>
        <translation>批量测试</translation>
    </message>
    <message>
        <source>A folder or a file; may be empty with a suite</source>
        <translation>文件夹或文件；选用测试集时可留空</translation>
    </message>
    <message>
        <source>Vary each parameter over its declared range</source>
        <translation>在声明的范围内改变每个参数</translation>
    </message>
    <message>
        <source>A new folder, or that of results to show</source>
        <translation>新文件夹，或要显示的结果所在的文件夹</translation>
    </message>
    <message>
        <source>The results of an earlier campaign; may be empty</source>
        <translation>先前批量测试的结果；可留空</translation>
    </message>
    <message>
        <source>Case</source>
        <translation>用例</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>评审结论</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>The campaign failed</source>
        <translation>批量测试运行失败</translation>
    </message>
    <message>
        <source>Scenarios (*.nearmiss *.xosc)</source>
        <translation>场景 (*.nearmiss *.xosc)</translation>
    </message>
    <message>
        <source>More than one shows the cases in which the planner&apos;s result varies</source>
        <translation>多次运行可显示规划器结果不稳定的用例</translation>
    </message>
    <message>
        <source>Scenarios</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Ready-made suite</source>
        <translation>现成测试集</translation>
    </message>
    <message>
        <source>Ego&apos;s driver</source>
        <translation>主车驾驶者</translation>
    </message>
    <message>
        <source>Planner command</source>
        <translation>规划器命令</translation>
    </message>
    <message>
        <source>Runs of each case</source>
        <translation>每个用例的运行次数</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Compare against</source>
        <translation>对比对象</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Review the Failures</source>
        <translation>评审未通过的用例</translation>
    </message>
    <message>
        <source>Open the Report</source>
        <translation>打开报告</translation>
    </message>
    <message>
        <source>Choose a folder of scenarios, or a ready-made suite.</source>
        <translation>请选择场景文件夹或现成测试集。</translation>
    </message>
    <message>
        <source>Type the planner&apos;s command, or choose another driver.</source>
        <translation>请输入规划器命令，或选择其他驾驶者。</translation>
    </message>
    <message>
        <source>Choose a folder for the results.</source>
        <translation>请选择存放结果的文件夹。</translation>
    </message>
    <message>
        <source>The campaign was cancelled. Run goes on from where it was.</source>
        <translation>批量测试已取消。单击“运行”可从中断处继续。</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>The campaign has finished.</source>
        <translation>批量测试已完成。</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读取</translation>
    </message>
</context>
<context>
    <name>CaseGallery</name>
    <message>
        <source>Click one, and then set its numbers in the Request panel.</source>
        <translation>点击一个，然后在“请求”面板中设置其数值。</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
    </message>
</context>
<context>
    <name>ChecksPanel</name>
    <message>
        <source>Not done</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Assumed</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Scene made from</source>
        <translation>场景来源</translation>
    </message>
    <message>
        <source>Motion made from</source>
        <translation>运动来源</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Go to this moment  (N goes to the next)</source>
        <translation>跳到此刻  （N 跳到下一个）</translation>
    </message>
    <message>
        <source>The last edit is not simulated yet</source>
        <translation>最近的修改尚未仿真</translation>
    </message>
    <message>
        <source>There are no actors to check</source>
        <translation>没有可检查的参与者</translation>
    </message>
    <message>
        <source>Asked and measured</source>
        <translation>要求与实测</translation>
    </message>
    <message>
        <source>%1: asked %2; measured %3</source>
        <translation>%1：要求 %2；实测 %3</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>种子 %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Compared Motion</source>
        <translation>对比运动</translation>
    </message>
    <message>
        <source>Driven Paths</source>
        <translation>行驶路径</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>No collision, road departure, wrong way, red light or impossible motion</source>
        <translation>没有碰撞、驶离道路、逆行、闯红灯或不可能的运动</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Go to this moment</source>
        <translation>跳到此时刻</translation>
    </message>
    <message>
        <source>%1: impact, closing at %2. The delta-v of %3 is %4.</source>
        <translation>%1：碰撞，接近速度为 %2。%3 的 Delta-v 为 %4。</translation>
    </message>
    <message>
        <source>%1: impact, closing at %2. The delta-v of %3 is %4, and that of %5 is %6.</source>
        <translation>%1：碰撞，接近速度为 %2。%3 的 Delta-v 为 %4，%5 的为 %6。</translation>
    </message>
</context>
<context>
    <name>Chooser</name>
    <message>
        <source>Click in the view, or type to search</source>
        <translation>在视图中单击，或输入以搜索</translation>
    </message>
    <message>
        <source>Type to search</source>
        <translation>输入以搜索</translation>
    </message>
    <message>
        <source>The story stays as it was</source>
        <translation>故事保持不变</translation>
    </message>
</context>
<context>
    <name>Composer</name>
    <message>
        <source>Click the place</source>
        <translation>单击位置</translation>
    </message>
    <message>
        <source>Click the traffic light</source>
        <translation>单击信号灯</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>留空</translation>
    </message>
    <message>
        <source>Click the actor: %1</source>
        <translation>单击参与者：%1</translation>
    </message>
    <message>
        <source>one more</source>
        <translation>再加一个</translation>
    </message>
    <message>
        <source>Add one more actor…</source>
        <translation>再添加一个参与者…</translation>
    </message>
    <message>
        <source>Take out %1</source>
        <translation>移除 %1</translation>
    </message>
</context>
<context>
    <name>DetailsPanel</name>
    <message>
        <source>Make It the Ego</source>
        <translation>设为主车</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Select an actor to see and change its values.</source>
        <translation>选择一个参与者以查看和修改其数值。</translation>
    </message>
    <message>
        <source>Appears at</source>
        <translation>出现时间</translation>
    </message>
    <message>
        <source>Start Time</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Start speed</source>
        <translation>初始速度</translation>
    </message>
    <message>
        <source>Start x</source>
        <translation>起点 x</translation>
    </message>
    <message>
        <source>Start y</source>
        <translation>起点 y</translation>
    </message>
    <message>
        <source>Heading</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>°</source>
        <translation>°</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Rename Actor</source>
        <translation>重命名参与者</translation>
    </message>
    <message>
        <source>The ego is the vehicle under test. The present one becomes ordinary traffic</source>
        <translation>主车是被测车辆。当前主车将变为普通车辆</translation>
    </message>
    <message>
        <source>Change the Ego</source>
        <translation>更换主车</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>修改%1</translation>
    </message>
    <message>
        <source>Actors: %1</source>
        <translation>参与者：%1</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>详情</translation>
    </message>
    <message>
        <source>Make a Parameter</source>
        <translation>设为参数</translation>
    </message>
    <message>
        <source>“%1” is now a parameter. Its slider is in the Story panel.</source>
        <translation>“%1”现在是参数。其滑块位于“故事”面板。</translation>
    </message>
    <message>
        <source>This number is %1. The Story panel has its parameters.</source>
        <translation>此数值为 %1。其参数位于“故事”面板。</translation>
    </message>
    <message>
        <source>Make this number a parameter, with a slider</source>
        <translation>将此数值设为带滑块的参数</translation>
    </message>
    <message>
        <source>kg</source>
        <translation>kg</translation>
    </message>
    <message>
        <source>It decides the delta-v in an impact. Until you change it, it follows the type and the size.</source>
        <translation>它决定碰撞时的 Delta-v。在您修改之前，它随类型和尺寸而定。</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>3D model</source>
        <translation>3D 模型</translation>
    </message>
</context>
<context>
    <name>DirectionPanel</name>
    <message>
        <source>Rare behaviours, to drag onto an actor:</source>
        <translation>罕见行为，可拖到参与者上：</translation>
    </message>
    <message>
        <source>Sentence</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>Say in English what the actor does, and press Enter  (D)</source>
        <translation>用英语描述参与者的动作，然后按回车键  (D)</translation>
    </message>
    <message>
        <source>Say</source>
        <translation>下达指令</translation>
    </message>
    <message>
        <source>Sa&amp;y What It Does</source>
        <translation>描述其动作(&amp;Y)</translation>
    </message>
    <message>
        <source>Change When the Direction Starts</source>
        <translation>更改指令开始时间</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Clear Direction</source>
        <translation>清除指令</translation>
    </message>
    <message>
        <source>&amp;What Else Could It Do?</source>
        <translation>它还能做什么？(&amp;W)</translation>
    </message>
    <message>
        <source>What Else Could It Do?</source>
        <translation>它还能做什么？</translation>
    </message>
    <message>
        <source>Pick among what others did in a like place  (W)</source>
        <translation>从他人在类似地点的行为中选择  (W)</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>&amp;Sample a New Behaviour</source>
        <translation>采样新行为(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Move Like</source>
        <translation>模仿(&amp;M)</translation>
    </message>
    <message>
        <source>Select an actor to direct it</source>
        <translation>选择要指挥的参与者</translation>
    </message>
    <message>
        <source>Tell %1: “cut in, then brake hard”</source>
        <translation>指挥 %1：“cut in, then brake hard”</translation>
    </message>
    <message>
        <source>Direct</source>
        <translation>指挥</translation>
    </message>
    <message>
        <source>Sentences and Behaviours</source>
        <translation>语句与行为</translation>
    </message>
    <message>
        <source>follows a sketch</source>
        <translation>沿草绘行进</translation>
    </message>
    <message>
        <source>plays a recorded motion</source>
        <translation>回放录制的运动</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>指令</translation>
    </message>
    <message>
        <source>Which of the actor&apos;s directions is edited</source>
        <translation>要编辑该参与者的哪条指令</translation>
    </message>
    <message>
        <source>Remove this direction</source>
        <translation>移除此指令</translation>
    </message>
    <message>
        <source>No direction yet</source>
        <translation>尚无指令</translation>
    </message>
    <message>
        <source>Add another direction</source>
        <translation>再添加一条指令</translation>
    </message>
</context>
<context>
    <name>DriverChoice</name>
    <message>
        <source>the story, or else the traffic model</source>
        <translation>故事，否则为交通模型</translation>
    </message>
</context>
<context>
    <name>EquipmentPanel</name>
    <message>
        <source>These settings are for a planner. Choose one in the Test panel.</source>
        <translation>这些设置用于规划器。请在“测试”面板中选择一个。</translation>
    </message>
    <message>
        <source>Ahead of centre</source>
        <translation>中心前移量</translation>
    </message>
    <message>
        <source>Left of centre</source>
        <translation>中心左移量</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Turned left by</source>
        <translation>向左偏转</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>视场角</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>探测距离</translation>
    </message>
    <message>
        <source>Sensor delay</source>
        <translation>传感器延迟</translation>
    </message>
    <message>
        <source>Position noise</source>
        <translation>位置噪声</translation>
    </message>
    <message>
        <source>Speed noise</source>
        <translation>速度噪声</translation>
    </message>
    <message>
        <source>Dropouts</source>
        <translation>漏检率</translation>
    </message>
    <message>
        <source>Actuator delay</source>
        <translation>执行器延迟</translation>
    </message>
    <message>
        <source>Jerk limit</source>
        <translation>加加速度限值</translation>
    </message>
    <message>
        <source>Steering rate limit</source>
        <translation>转向速率限值</translation>
    </message>
    <message>
        <source>What the driver sees</source>
        <translation>驾驶员所见</translation>
    </message>
    <message>
        <source>What the sensors detect</source>
        <translation>传感器探测到的目标</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>The planner gets</source>
        <translation>规划器获得</translation>
    </message>
    <message>
        <source>Change Perception</source>
        <translation>修改感知</translation>
    </message>
    <message>
        <source>Add a sensor</source>
        <translation>添加传感器</translation>
    </message>
    <message>
        <source>Remove this sensor</source>
        <translation>删除此传感器</translation>
    </message>
    <message>
        <source>Sensor</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>Remove Sensor</source>
        <translation>删除传感器</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Lidar</source>
        <translation>激光雷达</translation>
    </message>
    <message>
        <source>Radar</source>
        <translation>毫米波雷达</translation>
    </message>
    <message>
        <source>Fog shortens the range of a camera and of a lidar, and night that of a camera</source>
        <translation>雾会缩短相机和激光雷达的探测距离，夜间会缩短相机的探测距离</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Change Sensor</source>
        <translation>修改传感器</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>0 removes the limit</source>
        <translation>0 表示不限制</translation>
    </message>
    <message>
        <source>Change Actuators</source>
        <translation>修改执行器</translation>
    </message>
    <message>
        <source>Add Sensor</source>
        <translation>添加传感器</translation>
    </message>
    <message>
        <source>Sensors</source>
        <translation>传感器</translation>
    </message>
</context>
<context>
    <name>EventCommands</name>
    <message>
        <source>Change %1</source>
        <translation>修改%1</translation>
    </message>
    <message>
        <source>%1: a number sets the parameter %2</source>
        <translation>%1：输入数值将设定参数 %2</translation>
    </message>
    <message>
        <source>%1: a number, a parameter or an expression</source>
        <translation>%1：数值、参数或表达式</translation>
    </message>
    <message>
        <source>Use the plain number here</source>
        <translation>在此处使用固定数值</translation>
    </message>
    <message>
        <source>Make a Parameter</source>
        <translation>设为参数</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Replace it with</source>
        <translation>替换为</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete Event</source>
        <translation>删除事件</translation>
    </message>
    <message>
        <source>Events that waited for the deleted one, and now have its trigger: %1.</source>
        <translation>原本等待被删事件、现在改用其触发器的事件：%1。</translation>
    </message>
    <message>
        <source>Show or hide all its fields</source>
        <translation>显示或隐藏全部字段</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>替换…</translation>
    </message>
    <message>
        <source>Add a condition with “and”…</source>
        <translation>用“且”添加条件…</translation>
    </message>
    <message>
        <source>Add an action…</source>
        <translation>添加动作…</translation>
    </message>
    <message>
        <source>Show or hide its settings</source>
        <translation>显示或隐藏设置</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Duplicate Event</source>
        <translation>复制事件</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Add Condition</source>
        <translation>添加条件</translation>
    </message>
    <message>
        <source>when</source>
        <translation>当</translation>
    </message>
    <message>
        <source>and</source>
        <translation>且</translation>
    </message>
    <message>
        <source>Add Action</source>
        <translation>添加动作</translation>
    </message>
    <message>
        <source>at the start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>at the start:</source>
        <translation>开始时：</translation>
    </message>
    <message>
        <source>then</source>
        <translation>然后</translation>
    </message>
    <message>
        <source>Add Event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>It passes if</source>
        <translation>通过条件</translation>
    </message>
    <message>
        <source>Add Criterion</source>
        <translation>添加准则</translation>
    </message>
</context>
<context>
    <name>EventWording</name>
    <message>
        <source>never: %1</source>
        <translation>从未开始：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 began at %2. %3</source>
        <translation>%1 于 %2 开始。%3</translation>
    </message>
    <message>
        <source>It never began.</source>
        <translation>它从未开始。</translation>
    </message>
    <message>
        <source>It never began: %1</source>
        <translation>它从未开始：%1</translation>
    </message>
    <message>
        <source>The planner drives the ego instead.</source>
        <translation>主车改由规划器驾驶。</translation>
    </message>
</context>
<context>
    <name>ExtendTool</name>
    <message>
        <source>Pull a road&apos;s end to where the road should go, or click it for one more stretch. Shift+F shows the whole road.</source>
        <translation>将道路末端拖到目标位置，或单击以再延长一段。Shift+F 显示整条道路。</translation>
    </message>
    <message>
        <source>Extend Road</source>
        <translation>延长道路</translation>
    </message>
    <message>
        <source>Extend</source>
        <translation>延长</translation>
    </message>
    <message>
        <source>Generate more road beyond one that ends</source>
        <translation>在道路末端之外生成更多道路</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>“%1” exists. Replace it?</source>
        <translation>“%1”已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Compare With</source>
        <translation>对比文件</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>This scenario is in no folder yet.</source>
        <translation>此场景尚未保存到任何文件夹。</translation>
    </message>
    <message>
        <source>There is no further file in this folder.</source>
        <translation>此文件夹中没有更多文件。</translation>
    </message>
    <message>
        <source>File %1 of %2</source>
        <translation>第 %1 个文件，共 %2 个</translation>
    </message>
    <message>
        <source>No Recent Files</source>
        <translation>没有最近的文件</translation>
    </message>
    <message>
        <source>Another program has changed “%1”. Replace it?</source>
        <translation>另一个程序已修改“%1”。要替换吗？</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>Saving failed</source>
        <translation>保存失败</translation>
    </message>
    <message>
        <source>a saved scenario&apos;s name ends in .nearmiss; Export writes the other formats</source>
        <translation>保存的场景须以 .nearmiss 结尾；其他格式请使用“导出”</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Exporting failed</source>
        <translation>导出失败</translation>
    </message>
    <message>
        <source>the last edit has not been simulated yet</source>
        <translation>最近的修改尚未仿真</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Exported %1 to %2</source>
        <translation>已将 %1 导出到 %2</translation>
    </message>
    <message>
        <source>it would overwrite %1, which this scenario was opened from; choose another name</source>
        <translation>这会覆盖此场景的来源文件 %1；请换一个名称</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的修改吗？</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Recovered</source>
        <translation>已恢复</translation>
    </message>
    <message>
        <source>Nearmiss scenario</source>
        <translation>Nearmiss 场景</translation>
    </message>
    <message>
        <source>Picture of this frame</source>
        <translation>当前帧图片</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>A file format could not be loaded</source>
        <translation>无法加载某个文件格式</translation>
    </message>
    <message>
        <source>The moment of the video, in seconds:</source>
        <translation>视频中的时刻（秒）：</translation>
    </message>
    <message>
        <source>Folder of frames</source>
        <translation>帧文件夹</translation>
    </message>
    <message>
        <source>Scenarios, maps and photos</source>
        <translation>场景、地图和照片</translation>
    </message>
    <message>
        <source>Photos and videos</source>
        <translation>照片和视频</translation>
    </message>
    <message>
        <source>Faults in this export: %1. The view shows the first.

%2

Export it anyway?</source>
        <translation>此导出有 %1 处错误，视图显示第一处。

%2

仍要导出吗？</translation>
    </message>
    <message>
        <source>Open with Options</source>
        <translation>带选项打开</translation>
    </message>
    <message>
        <source>Opening failed</source>
        <translation>打开失败</translation>
    </message>
    <message>
        <source>Saved %1. Its motion is not ready, and is simulated when it is opened</source>
        <translation>已保存 %1。其运动尚未就绪，将在打开时仿真</translation>
    </message>
    <message>
        <source>Prompt or report</source>
        <translation>提示词或报告</translation>
    </message>
</context>
<context>
    <name>FillTool</name>
    <message>
        <source>Drag a circle to generate the traffic in it. The ego stays, as does whoever is locked or directed.</source>
        <translation>拖出一个圆以生成其中的交通。自车以及已锁定或受指挥的参与者保持不变。</translation>
    </message>
    <message>
        <source>Keep who is there</source>
        <translation>保留现有参与者</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>交通</translation>
    </message>
    <message>
        <source>Traffic, such as &quot;dense, with buses&quot;</source>
        <translation>用英语描述交通，如“dense, with buses”</translation>
    </message>
    <message>
        <source>Fill Area</source>
        <translation>填充区域</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Generate the traffic in an area again, or add to it</source>
        <translation>重新生成或补充区域内的交通</translation>
    </message>
</context>
<context>
    <name>FindGallery</name>
    <message>
        <source>The avoidable and most critical come first. Click one to work on it.</source>
        <translation>可避免且最危险的排在前面。单击其中一个即可编辑。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>Searching… %1%</source>
        <translation>正在搜索… %1%</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Search Results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>contact at %1</source>
        <translation>以 %1 接触</translation>
    </message>
    <message>
        <source>%1 at %2: %3, %4</source>
        <translation>%1，%2：%3，%4</translation>
    </message>
    <message>
        <source>avoidable</source>
        <translation>可避免</translation>
    </message>
    <message>
        <source>not avoidable</source>
        <translation>不可避免</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
</context>
<context>
    <name>LibraryList</name>
    <message>
        <source>Double-click it, or drag it onto an actor</source>
        <translation>双击，或拖到参与者上</translation>
    </message>
</context>
<context>
    <name>LightChoice</name>
    <message>
        <source>Off</source>
        <translation>熄灭</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿灯</translation>
    </message>
    <message>
        <source>Amber</source>
        <translation>黄灯</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红灯</translation>
    </message>
</context>
<context>
    <name>LightsTool</name>
    <message>
        <source>This road has no traffic lights.</source>
        <translation>这条道路没有信号灯。</translation>
    </message>
    <message>
        <source>Click a light or its stop line. It shows the chosen colour from the playhead on.</source>
        <translation>单击信号灯或其停止线。从播放头起它将显示所选颜色。</translation>
    </message>
    <message>
        <source>Switch Light</source>
        <translation>切换信号灯</translation>
    </message>
    <message>
        <source>Lights</source>
        <translation>信号灯</translation>
    </message>
    <message>
        <source>Switch traffic lights</source>
        <translation>切换信号灯</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Main</source>
        <translation>主工具栏</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Scenario</source>
        <translation>场景(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Playback</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Nearmiss ended without saving your work of %1. Open it now? Cancel keeps it for the next start.</source>
        <translation>Nearmiss 退出时未保存您在 %1 的工作。现在打开吗？选择“取消”将保留到下次启动。</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>Start an empty scenario</source>
        <translation>新建空白场景</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Open Ne&amp;xt in Folder</source>
        <translation>打开文件夹中的下一个(&amp;X)</translation>
    </message>
    <message>
        <source>Open &amp;Previous in Folder</source>
        <translation>打开文件夹中的上一个(&amp;P)</translation>
    </message>
    <message>
        <source>Open the Exa&amp;mple</source>
        <translation>打开示例(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Export as OpenSCENARIO or another format</source>
        <translation>导出为 OpenSCENARIO 或其他格式</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Cancel or Deselect</source>
        <translation>取消或取消选择(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Plugins…</source>
        <translation>插件(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Describe a Scene</source>
        <translation>描述场景(&amp;D)</translation>
    </message>
    <message>
        <source>Generate &amp;Another Variant</source>
        <translation>生成另一个变体(&amp;A)</translation>
    </message>
    <message>
        <source>Pick Among &amp;Variants…</source>
        <translation>挑选变体(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Simulate with This Length and Seed</source>
        <translation>按此时长和种子仿真(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Compare with This Motion</source>
        <translation>与当前运动对比(&amp;C)</translation>
    </message>
    <message>
        <source>Later edits are compared with this motion.</source>
        <translation>之后的修改将与此运动对比。</translation>
    </message>
    <message>
        <source>Compare with a &amp;File…</source>
        <translation>与文件对比(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>%1[*] – Nearmiss</source>
        <translation>%1[*] – Nearmiss</translation>
    </message>
    <message>
        <source>A plugin could not start</source>
        <translation>某个插件无法启动</translation>
    </message>
    <message>
        <source>Open a scenario, a map or a photo</source>
        <translation>打开场景、地图或照片</translation>
    </message>
    <message>
        <source>Open &amp;with Options…</source>
        <translation>带选项打开(&amp;W)…</translation>
    </message>
    <message>
        <source>Choose the &amp;Reader…</source>
        <translation>选择解读器(&amp;R)…</translation>
    </message>
</context>
<context>
    <name>MetricsPanel</name>
    <message>
        <source>Negative in reverse.</source>
        <translation>倒车时为负。</translation>
    </message>
    <message>
        <source>Along the heading. Negative when braking.</source>
        <translation>沿朝向方向。制动时为负。</translation>
    </message>
    <message>
        <source>How fast the acceleration changes.</source>
        <translation>加速度变化的快慢。</translation>
    </message>
    <message>
        <source>The least distance to another actor&apos;s box.</source>
        <translation>到其他参与者包围盒的最小距离。</translation>
    </message>
    <message>
        <source>Time to collision: until the boxes touch, if both keep their velocities.</source>
        <translation>碰撞时间：双方保持速度不变时，包围盒接触所需的时间。</translation>
    </message>
    <message>
        <source>Post-encroachment time: from one actor&apos;s leaving the place where two paths cross to the other&apos;s entering it.</source>
        <translation>后侵入时间：从一方离开两条路径的交叉区域，到另一方进入该区域的时间。</translation>
    </message>
    <message>
        <source>The gap to the actor ahead, bumper to bumper, divided by the speed.</source>
        <translation>与前方参与者的净间距除以速度。</translation>
    </message>
    <message>
        <source>Deceleration rate to avoid a crash: closing speed² / (2 × gap).</source>
        <translation>避免碰撞所需减速度：接近速度² / (2 × 间距)。</translation>
    </message>
    <message>
        <source>The gap to the actor ahead, less the safe distance of Responsibility-Sensitive Safety.</source>
        <translation>与前方参与者的间距减去责任敏感安全（RSS）的安全距离。</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Drag to scrub, or click the text below the plot to go to the worst moment. Right-click sets the threshold. The grey curve is the compared motion.</source>
        <translation>拖动可移动播放头，单击图下文字可跳到最危险时刻。右键设置阈值。灰色曲线为对比运动。</translation>
    </message>
    <message>
        <source>Threshold of %1</source>
        <translation>%1阈值</translation>
    </message>
    <message>
        <source>Select an actor to see how near it comes to a crash.</source>
        <translation>选择一个参与者以查看它离碰撞有多近。</translation>
    </message>
    <message>
        <source>undefined throughout</source>
        <translation>全程无定义</translation>
    </message>
    <message>
        <source>peak %1 at %2</source>
        <translation>峰值 %1，在 %2</translation>
    </message>
    <message>
        <source>worst %1 at %2</source>
        <translation>最差 %1，在 %2</translation>
    </message>
</context>
<context>
    <name>ModelField</name>
    <message>
        <source>Show the built-in shape</source>
        <translation>显示内置形状</translation>
    </message>
    <message>
        <source>Choose a 3D Model</source>
        <translation>选择 3D 模型</translation>
    </message>
    <message>
        <source>glTF models (*.glb *.gltf)</source>
        <translation>glTF 模型 (*.glb *.gltf)</translation>
    </message>
    <message>
        <source>Change the 3D Model</source>
        <translation>修改 3D 模型</translation>
    </message>
    <message>
        <source>Built-in…</source>
        <translation>内置…</translation>
    </message>
    <message>
        <source>Choose a glTF file for the 3D view</source>
        <translation>为 3D 视图选择 glTF 文件</translation>
    </message>
</context>
<context>
    <name>Offering</name>
    <message>
        <source>Give Behaviour</source>
        <translation>指定行为</translation>
    </message>
    <message>
        <source>Click what %1 should do. Its path has a dot for each second.</source>
        <translation>点击 %1 应执行的动作。路径上每秒一个点。</translation>
    </message>
    <message>
        <source>What Else Could It Do?</source>
        <translation>它还能做什么？</translation>
    </message>
    <message>
        <source>%1 (collides)</source>
        <translation>%1（发生碰撞）</translation>
    </message>
    <message>
        <source>Applied, with a warning</source>
        <translation>已应用，但有警告</translation>
    </message>
    <message>
        <source>Matching behaviours</source>
        <translation>正在匹配行为</translation>
    </message>
    <message>
        <source>No alternative fits</source>
        <translation>没有合适的备选</translation>
    </message>
    <message>
        <source>Nothing else in the behaviour bank fits this actor&apos;s place and speed. Try a later start, a sentence or a sketch.</source>
        <translation>行为库中没有其他行为适合该参与者的位置和速度。请尝试更晚的开始时间、语句或草图。</translation>
    </message>
</context>
<context>
    <name>ParameterCommands</name>
    <message>
        <source>A parameter, which sliders and sweeps vary</source>
        <translation>参数，可由滑块和参数扫描改变</translation>
    </message>
    <message>
        <source>A variable, which actions set and conditions test</source>
        <translation>变量，由动作设定、由条件检验</translation>
    </message>
    <message>
        <source>Add Parameter</source>
        <translation>添加参数</translation>
    </message>
    <message>
        <source>Its name and first value, such as “count = 0”</source>
        <translation>名称和初始值，例如“count = 0”</translation>
    </message>
    <message>
        <source>Its name and value, such as “gap = 30 m”</source>
        <translation>名称和值，例如“gap = 30 m”</translation>
    </message>
    <message>
        <source>Its name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Rename Parameter</source>
        <translation>重命名参数</translation>
    </message>
    <message>
        <source>The value of %1</source>
        <translation>%1 的值</translation>
    </message>
    <message>
        <source>The least that sliders and sweeps give it</source>
        <translation>滑块和参数扫描可取的最小值</translation>
    </message>
    <message>
        <source>The most that sliders and sweeps give it</source>
        <translation>滑块和参数扫描可取的最大值</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>修改%1</translation>
    </message>
    <message>
        <source>Change Range</source>
        <translation>修改范围</translation>
    </message>
    <message>
        <source>Delete Parameter</source>
        <translation>删除参数</translation>
    </message>
    <message>
        <source>What used “%1” keeps its value as a plain number.</source>
        <translation>用到“%1”的地方将其值保留为固定数值。</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Show it in another unit…</source>
        <translation>以其他单位显示…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>The unit of %1</source>
        <translation>%1 的单位</translation>
    </message>
    <message>
        <source>Change Unit</source>
        <translation>修改单位</translation>
    </message>
</context>
<context>
    <name>PathField</name>
    <message>
        <source>Choose a Folder</source>
        <translation>选择文件夹</translation>
    </message>
    <message>
        <source>Choose a File</source>
        <translation>选择文件</translation>
    </message>
</context>
<context>
    <name>PhotoView</name>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Camera height</source>
        <translation>相机高度</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>视场角</translation>
    </message>
    <message>
        <source>Green is seen and orange guessed. Speeds are assumed. Drag the horizon to correct it.</source>
        <translation>绿色为可见，橙色为推测。速度为假定值。拖动地平线可进行校正。</translation>
    </message>
    <message>
        <source>Drop a dashcam photo or video here to make a scenario of it.</source>
        <translation>将行车记录仪照片或视频拖到此处以生成场景。</translation>
    </message>
    <message>
        <source>%1: seen, at an assumed %2</source>
        <translation>%1：可见，假定速度 %2</translation>
    </message>
    <message>
        <source>%1: guessed, at an assumed %2</source>
        <translation>%1：推测，假定速度 %2</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>照片</translation>
    </message>
</context>
<context>
    <name>PhraseMenu</name>
    <message>
        <source>That Is Right</source>
        <translation>理解正确</translation>
    </message>
    <message>
        <source>Pass It Over</source>
        <translation>略过</translation>
    </message>
    <message>
        <source>It Means</source>
        <translation>它的意思是</translation>
    </message>
    <message>
        <source>It Is an Action of %1</source>
        <translation>这是 %1 的动作</translation>
    </message>
    <message>
        <source>It Is %1 Who Does That</source>
        <translation>这样做的是 %1</translation>
    </message>
    <message>
        <source>The Kind of %1</source>
        <translation>%1 的类型</translation>
    </message>
    <message>
        <source>The Place of %1</source>
        <translation>%1 的位置</translation>
    </message>
    <message>
        <source>The Side of %1</source>
        <translation>%1 的方位</translation>
    </message>
    <message>
        <source>Make %1 the Ego</source>
        <translation>将 %1 设为主车</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>It Is Another Road User</source>
        <translation>这是另一个交通参与者</translation>
    </message>
    <message>
        <source>%1, for the scene</source>
        <translation>%1，针对场景</translation>
    </message>
    <message>
        <source>%1, for %2: %3</source>
        <translation>%1，针对 %2：%3</translation>
    </message>
    <message>
        <source>%1, for %2</source>
        <translation>%1，针对 %2</translation>
    </message>
</context>
<context>
    <name>PluginBrowser</name>
    <message>
        <source>Loads on first use</source>
        <translation>首次使用时加载</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>依赖</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Turning a plugin on or off takes effect at the next start.</source>
        <translation>启用或关闭插件将在下次启动时生效。</translation>
    </message>
    <message>
        <source>Version %1, in %2</source>
        <translation>版本 %1，位于 %2</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>The System&apos;s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes at the next start.</source>
        <translation>语言将在下次启动时更改。</translation>
    </message>
    <message>
        <source>The translations are model-written</source>
        <translation>译文由模型生成</translation>
    </message>
    <message>
        <source>Speeds in &amp;mph</source>
        <translation>速度单位使用 mph(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Light Theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言(&amp;A)</translation>
    </message>
</context>
<context>
    <name>PromptBar</name>
    <message>
        <source>Keep this road</source>
        <translation>保留道路</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Generate only the traffic, on the road that is open</source>
        <translation>只在当前道路上生成交通</translation>
    </message>
    <message>
        <source>The same prompt and seed give the same scenario</source>
        <translation>相同的提示词和种子会得到相同的场景</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Variants…</source>
        <translation>变体…</translation>
    </message>
    <message>
        <source>Generate six variants, and pick one  (Ctrl+Shift+G)</source>
        <translation>生成六个变体并挑选一个  (Ctrl+Shift+G)</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>仿真</translation>
    </message>
    <message>
        <source>Drive the same actors again, with this length and seed  (F5)</source>
        <translation>按此时长和种子重新驱动这些参与者  (F5)</translation>
    </message>
    <message>
        <source>Traffic model</source>
        <translation>交通模型</translation>
    </message>
    <message>
        <source>The traffic model: SMART predicts the next move, and VBD is a diffusion model</source>
        <translation>交通模型：SMART 预测下一步动作，VBD 是扩散模型</translation>
    </message>
    <message>
        <source>Keep this photo</source>
        <translation>保留此照片</translation>
    </message>
    <message>
        <source>The least length. The scenario goes on until its story is over</source>
        <translation>最短时长。场景会持续到故事结束</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>Describe a scene, such as “a truck cuts in 20 m ahead and brakes”, or paste a crash report</source>
        <translation>用英语描述场景，例如“a truck cuts in 20 m ahead and brakes”，或粘贴事故报告</translation>
    </message>
    <message>
        <source>Generate via %1</source>
        <translation>通过 %1 生成</translation>
    </message>
    <message>
        <source>Make a new scenario from the prompt  (Enter). Shift+Enter starts a new line</source>
        <translation>根据提示词生成新场景  (Enter)。按 Shift+Enter 换行</translation>
    </message>
</context>
<context>
    <name>QueueFilter</name>
    <message>
        <source>Name, reason, reviewer or note</source>
        <translation>名称、原因、评审人或备注</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Any result</source>
        <translation>任意结果</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>除通过以外</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Not tested as asked</source>
        <translation>未按要求测试</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Changed result</source>
        <translation>结果有变化</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>评审结论</translation>
    </message>
    <message>
        <source>Any verdict</source>
        <translation>任意结论</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待评审</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已驳回</translation>
    </message>
    <message>
        <source>Lapsed</source>
        <translation>已失效</translation>
    </message>
</context>
<context>
    <name>QueueList</name>
    <message>
        <source>Review queue</source>
        <translation>评审队列</translation>
    </message>
</context>
<context>
    <name>QueuePanel</name>
    <message>
        <source>%1 cannot be shown: %2</source>
        <translation>无法显示 %1：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Reading the folder failed</source>
        <translation>读取文件夹失败</translation>
    </message>
    <message>
        <source>Review a Folder…</source>
        <translation>评审文件夹…</translation>
    </message>
    <message>
        <source>Review a Folder</source>
        <translation>评审文件夹</translation>
    </message>
    <message>
        <source>Read the Queue Again</source>
        <translation>重新读取队列</translation>
    </message>
    <message>
        <source>Write the Hand-over Summary…</source>
        <translation>生成交接摘要…</translation>
    </message>
    <message>
        <source>Close the Queue</source>
        <translation>关闭队列</translation>
    </message>
    <message>
        <source>Filter the Queue</source>
        <translation>筛选队列</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Hand-over Summary</source>
        <translation>交接摘要</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>“%1” exists. Replace it?</source>
        <translation>“%1”已存在。是否替换？</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>There is no further scenario in the queue.</source>
        <translation>队列中没有更多场景。</translation>
    </message>
    <message>
        <source>Open a folder of scenarios or a campaign&apos;s results, to review them one by one.</source>
        <translation>打开场景文件夹或批量测试的结果，逐个评审。</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>第 %1 个，共 %2 个</translation>
    </message>
    <message>
        <source>%1 listed</source>
        <translation>已列出 %1 个</translation>
    </message>
    <message>
        <source>%1: %2 approved, %3 rejected, %4 to review</source>
        <translation>%1：%2 个已批准，%3 个已驳回，%4 个待评审</translation>
    </message>
    <message>
        <source>Run the campaign again: %1.</source>
        <translation>请重新运行批量测试：%1。</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
</context>
<context>
    <name>ReadOptionsDialog</name>
    <message>
        <source>Open with Options</source>
        <translation>带选项打开</translation>
    </message>
    <message>
        <source>Fields that are left empty follow from “%1”.</source>
        <translation>留空的字段将根据“%1”推断。</translation>
    </message>
</context>
<context>
    <name>ReaderChoice</name>
    <message>
        <source>Reader</source>
        <translation>解读器</translation>
    </message>
    <message>
        <source>Prompts and reports are read on this machine. To have a language model read them, give the address of its OpenAI-compatible API, without a password or a query. Each text is then sent there, and nowhere else. A key is taken from the environment variable NEARMISS_READER_KEY.</source>
        <translation>提示词和报告在本机解读。若要由语言模型解读，请填写其兼容 OpenAI 的 API 地址，不要包含密码或查询参数。此后每段文本都会发送到该地址，不会发往别处。密钥取自环境变量 NEARMISS_READER_KEY。</translation>
    </message>
    <message>
        <source>Empty for the built-in reader, or such as %1</source>
        <translation>留空则使用内置解读器，或填写如 %1</translation>
    </message>
    <message>
        <source>May be empty if the server has only one</source>
        <translation>服务器只有一个模型时可留空</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
</context>
<context>
    <name>ReadingView</name>
    <message>
        <source>scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>The scenario is right all the same, so its result may be a pass</source>
        <translation>场景仍然正确，因此其结果可以判为通过</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>The text, as it was read</source>
        <translation>文本的解读结果</translation>
    </message>
    <message>
        <source>Wait for the work in hand, or cancel it.</source>
        <translation>请等待当前任务完成，或将其取消。</translation>
    </message>
    <message>
        <source>Correcting failed</source>
        <translation>更正失败</translation>
    </message>
    <message>
        <source>Correct the Reading</source>
        <translation>更正解读</translation>
    </message>
</context>
<context>
    <name>ReportsDialog</name>
    <message>
        <source>A folder of text files, or a JSON Lines file</source>
        <translation>文本文件所在的文件夹，或 JSON Lines 文件</translation>
    </message>
    <message>
        <source>Scenarios that are there already are kept</source>
        <translation>已有的场景会保留</translation>
    </message>
    <message>
        <source>Each report is sent to %1.</source>
        <translation>每份报告都会发送到 %1。</translation>
    </message>
    <message>
        <source>Read Reports</source>
        <translation>读取报告</translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl *.ndjson)</source>
        <translation>JSON Lines (*.jsonl *.ndjson)</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Why it needs a look</source>
        <translation>需要查看的原因</translation>
    </message>
    <message>
        <source>Parties</source>
        <translation>参与方</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Folder for the scenarios</source>
        <translation>存放场景的文件夹</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>读取</translation>
    </message>
    <message>
        <source>Reports: %1. Needing a look: %2. Double-click one to open it in the review queue.</source>
        <translation>报告：%1。需要查看：%2。双击可在评审队列中打开。</translation>
    </message>
</context>
<context>
    <name>RequestPanel</name>
    <message>
        <source>Request</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Standard Cases</source>
        <translation>标准工况</translation>
    </message>
    <message>
        <source>Generate a scenario to see and change what its prompt was understood to ask.</source>
        <translation>生成场景后，可查看并修改对提示词的理解。</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Ask for more</source>
        <translation>添加要求</translation>
    </message>
    <message>
        <source>another road user</source>
        <translation>另一个道路使用者</translation>
    </message>
    <message>
        <source>Remove this road user</source>
        <translation>移除此道路使用者</translation>
    </message>
    <message>
        <source>Leave this open</source>
        <translation>不指定此项</translation>
    </message>
    <message>
        <source>Assumed, since the prompt leaves it open</source>
        <translation>提示词未指定，此为假定值</translation>
    </message>
    <message>
        <source>Read Many Reports…</source>
        <translation>批量读取报告…</translation>
    </message>
</context>
<context>
    <name>ReviewKeeper</name>
    <message>
        <source>Saving the review failed</source>
        <translation>保存评审失败</translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation>评审</translation>
    </message>
    <message>
        <source>Note on this frame and actor  (M)</source>
        <translation>为此帧和此参与者添加备注  (M)</translation>
    </message>
    <message>
        <source>Click a note to go to it. Double-click changes it, and right-click removes it</source>
        <translation>单击备注可跳转。双击修改，右键删除</translation>
    </message>
    <message>
        <source>Approve</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>驳回</translation>
    </message>
    <message>
        <source>Pin a Note</source>
        <translation>添加备注</translation>
    </message>
    <message>
        <source>Remove Note</source>
        <translation>删除备注</translation>
    </message>
    <message>
        <source>This rollout has no verdict.</source>
        <translation>此次推演尚无结论。</translation>
    </message>
    <message>
        <source>Approved, until the next edit.</source>
        <translation>已通过，下次修改后失效。</translation>
    </message>
    <message>
        <source>Rejected, until the next edit.</source>
        <translation>已驳回，下次修改后失效。</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>评审人</translation>
    </message>
    <message>
        <source>The name that your verdicts and notes carry</source>
        <translation>您的评审结论和备注所署的姓名</translation>
    </message>
    <message>
        <source>Name the Reviewer</source>
        <translation>填写评审人</translation>
    </message>
</context>
<context>
    <name>ReviewWords</name>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>Signed: %1</source>
        <translation>签署：%1</translation>
    </message>
    <message>
        <source>The approval (%1) has lapsed: %2.</source>
        <translation>批准（%1）已失效：%2。</translation>
    </message>
    <message>
        <source>The rejection (%1) has lapsed: %2.</source>
        <translation>驳回（%1）已失效：%2。</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已驳回</translation>
    </message>
    <message>
        <source>Lapsed</source>
        <translation>已失效</translation>
    </message>
</context>
<context>
    <name>RoadOptions</name>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Lanes in the direction of drawing</source>
        <translation>绘制方向上的车道数</translation>
    </message>
    <message>
        <source>Oncoming lanes; 0 makes a one-way road</source>
        <translation>对向车道数；0 表示单行道</translation>
    </message>
    <message>
        <source>Lane width</source>
        <translation>车道宽度</translation>
    </message>
    <message>
        <source>Speed limit</source>
        <translation>限速</translation>
    </message>
    <message>
        <source>Left-Hand Traffic</source>
        <translation>靠左行驶</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>更多…</translation>
    </message>
    <message>
        <source>Lanes</source>
        <translation>车道</translation>
    </message>
    <message>
        <source>Driving</source>
        <translation>行车道</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>自行车道</translation>
    </message>
    <message>
        <source>Pavement</source>
        <translation>人行道</translation>
    </message>
    <message>
        <source>Parking</source>
        <translation>停车带</translation>
    </message>
    <message>
        <source>Shoulder</source>
        <translation>路肩</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中央分隔带</translation>
    </message>
    <message>
        <source>Verge</source>
        <translation>路侧带</translation>
    </message>
    <message>
        <source>No Sign</source>
        <translation>无标志</translation>
    </message>
    <message>
        <source>Give Way</source>
        <translation>减速让行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停车让行</translation>
    </message>
    <message>
        <source>Traffic Lights</source>
        <translation>信号灯</translation>
    </message>
    <message>
        <source>Change Lanes</source>
        <translation>修改车道</translation>
    </message>
    <message>
        <source>Change Speed Limit</source>
        <translation>修改限速</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>无限制</translation>
    </message>
    <message>
        <source>Lane</source>
        <translation>车道</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Junction</source>
        <translation>路口</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>实线</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>虚线</translation>
    </message>
    <message>
        <source>Double</source>
        <translation>双实线</translation>
    </message>
    <message>
        <source>Kerb</source>
        <translation>路缘石</translation>
    </message>
    <message>
        <source>Solid yellow</source>
        <translation>黄色实线</translation>
    </message>
    <message>
        <source>Broken yellow</source>
        <translation>黄色虚线</translation>
    </message>
    <message>
        <source>Double yellow</source>
        <translation>双黄线</translation>
    </message>
    <message>
        <source>Change Marking</source>
        <translation>修改标线</translation>
    </message>
    <message>
        <source>Change Lane Width</source>
        <translation>修改车道宽度</translation>
    </message>
    <message>
        <source>Change Lane Type</source>
        <translation>修改车道类型</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Outer line</source>
        <translation>外侧标线</translation>
    </message>
    <message>
        <source>Add Lane</source>
        <translation>添加车道</translation>
    </message>
    <message>
        <source>Add Inner Lane</source>
        <translation>添加内侧车道</translation>
    </message>
    <message>
        <source>Add Other Lane</source>
        <translation>添加其他车道</translation>
    </message>
    <message>
        <source>Remove Lane</source>
        <translation>删除车道</translation>
    </message>
    <message>
        <source>Change Height</source>
        <translation>修改高度</translation>
    </message>
    <message>
        <source>Height here</source>
        <translation>此处高度</translation>
    </message>
    <message>
        <source>Centre line</source>
        <translation>中心线</translation>
    </message>
    <message>
        <source>Sign Here</source>
        <translation>此处标志</translation>
    </message>
    <message>
        <source>Add Crossing</source>
        <translation>添加人行横道</translation>
    </message>
    <message>
        <source>Remove Crossing</source>
        <translation>删除人行横道</translation>
    </message>
    <message>
        <source>Split Road</source>
        <translation>拆分道路</translation>
    </message>
    <message>
        <source>Join with Next Road</source>
        <translation>与下一条道路合并</translation>
    </message>
    <message>
        <source>New Roads Have Pavements</source>
        <translation>新道路带人行道</translation>
    </message>
    <message>
        <source>New Roads Bridge Others</source>
        <translation>新道路上跨其他道路</translation>
    </message>
    <message>
        <source>Change Driving Side</source>
        <translation>修改行驶侧</translation>
    </message>
    <message>
        <source>Turns from This Lane</source>
        <translation>此车道的转向</translation>
    </message>
    <message>
        <source>Turns from This Road</source>
        <translation>此道路的转向</translation>
    </message>
    <message>
        <source>Left Turn</source>
        <translation>左转</translation>
    </message>
    <message>
        <source>Straight On</source>
        <translation>直行</translation>
    </message>
    <message>
        <source>Right Turn</source>
        <translation>右转</translation>
    </message>
    <message>
        <source>U-Turn</source>
        <translation>掉头</translation>
    </message>
    <message>
        <source>Add Left-Turn Lane</source>
        <translation>添加左转车道</translation>
    </message>
    <message>
        <source>Add Right-Turn Lane</source>
        <translation>添加右转车道</translation>
    </message>
    <message>
        <source>Add Acceleration Lane</source>
        <translation>添加加速车道</translation>
    </message>
</context>
<context>
    <name>RoadTool</name>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete the selected road</source>
        <translation>删除所选道路</translation>
    </message>
    <message>
        <source>Move Road</source>
        <translation>移动道路</translation>
    </message>
    <message>
        <source>Draw Road</source>
        <translation>绘制道路</translation>
    </message>
    <message>
        <source>Road %1</source>
        <translation>道路 %1</translation>
    </message>
    <message>
        <source>Delete Road</source>
        <translation>删除道路</translation>
    </message>
    <message>
        <source>Road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>Draw roads, and change their lanes, shape and signs</source>
        <translation>绘制道路，并修改其车道、形状和标志</translation>
    </message>
    <message>
        <source>Drag to draw a road (Shift: a straight one). Click a lane to change it or its road, and drag the dots to move it. Shift+click selects the stretch up to there.</source>
        <translation>拖动以绘制道路（Shift：直路）。单击车道可修改它或所在道路，拖动圆点可移动道路。Shift+单击可选择到该处为止的路段。</translation>
    </message>
    <message>
        <source>Junction %1, road %2</source>
        <translation>路口 %1，道路 %2</translation>
    </message>
    <message>
        <source>Road %1, lane %2, s = %3 m</source>
        <translation>道路 %1，车道 %2，s = %3 m</translation>
    </message>
</context>
<context>
    <name>RulerTool</name>
    <message>
        <source>Ruler</source>
        <translation>标尺</translation>
    </message>
    <message>
        <source>Measure a distance and a heading</source>
        <translation>测量距离和方向</translation>
    </message>
    <message>
        <source>Drag, or click two points, to measure between them.</source>
        <translation>拖动或单击两点，以测量两点之间的距离。</translation>
    </message>
</context>
<context>
    <name>Runtime</name>
    <message>
        <source>--device is auto, cpu or cuda, not &quot;{1}&quot;</source>
        <translation>--device 应为 auto、cpu 或 cuda，而不是“{1}”</translation>
    </message>
    <message>
        <source>4 or more</source>
        <translation>4 条或更多</translation>
    </message>
    <message>
        <source>Builds the traffic corpus from recorded traffic and from SUMO runs on real and procedural roads.</source>
        <translation>根据实录交通以及 SUMO 在真实和程序化道路上的运行构建交通语料。</translation>
    </message>
    <message>
        <source>CUDA was asked for, but cannot be used: {1}</source>
        <translation>已指定 CUDA，但无法使用：{1}</translation>
    </message>
    <message>
        <source>CommonRoad has no heights, so each actor has the usual one of its type.</source>
        <translation>CommonRoad 不含高度，因此各参与者采用其类型的常见高度。</translation>
    </message>
    <message>
        <source>Draws a scenario from above, as a picture or a video.</source>
        <translation>将场景绘制为俯视图片或视频。</translation>
    </message>
    <message>
        <source>Draws, bends and times the paths that actors follow.</source>
        <translation>绘制、弯曲参与者的路径并设定其时间。</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>File formats</source>
        <translation>文件格式</translation>
    </message>
    <message>
        <source>Fitting the road</source>
        <translation>正在拟合道路</translation>
    </message>
    <message>
        <source>Lists, selects, adds, moves and edits actors.</source>
        <translation>列出、选择、添加、移动和编辑参与者。</translation>
    </message>
    <message>
        <source>Loading the scene model</source>
        <translation>正在加载场景模型</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Not asked for: {1}.</source>
        <translation>未指定：{1:t}。</translation>
    </message>
    <message>
        <source>Not read from the map, but kept in its OpenDRIVE export: {1}.</source>
        <translation>未从地图读取，但在 OpenDRIVE 导出中保留：{1:t}。</translation>
    </message>
    <message>
        <source>Not understood: &quot;{1}&quot;.</source>
        <translation>未能理解：“{1}”。</translation>
    </message>
    <message>
        <source>OpenCV has no H.264 encoder</source>
        <translation>OpenCV 没有 H.264 编码器</translation>
    </message>
    <message>
        <source>Placing the actors</source>
        <translation>正在放置参与者</translation>
    </message>
    <message>
        <source>Reading the prompt</source>
        <translation>正在理解提示词</translation>
    </message>
    <message>
        <source>Rendering</source>
        <translation>渲染</translation>
    </message>
    <message>
        <source>Sampling the scene</source>
        <translation>正在采样场景</translation>
    </message>
    <message>
        <source>Sets the traffic lights, the weather and the time of day.</source>
        <translation>设置信号灯、天气和时间。</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>正在仿真</translation>
    </message>
    <message>
        <source>T-junction</source>
        <translation>丁字路口</translation>
    </message>
    <message>
        <source>The ego is a typical car at the start of the planning problem, whose goal is not used. It has no recorded track, so it appears once the scenario is simulated.</source>
        <translation>主车是位于规划问题起点的普通轿车，未使用其目标。它没有实录轨迹，仿真后才会出现。</translation>
    </message>
    <message>
        <source>The map has no timings for its traffic lights, so the arms of each junction get green in turn.</source>
        <translation>地图没有信号灯配时，因此各路口的进口道轮流获得绿灯。</translation>
    </message>
    <message>
        <source>The map&apos;s lanes were held, and actors were generated around x = {1} m, y = {2} m.</source>
        <translation>保持地图车道不变，并在 x = {1} m、y = {2} m 周围生成了参与者。</translation>
    </message>
    <message>
        <source>The model drew the road within {1} m of the centre. Its ends were continued geometrically by {2} m, so that it lasts for the rollout.</source>
        <translation>模型绘制了中心 {1} m 范围内的道路。其末端按几何方式延长了 {2} m，以满足整个推演。</translation>
    </message>
    <message>
        <source>The prompt names no road or traffic that this version understands, so the seed alone chose the scene.</source>
        <translation>提示词未提到此版本能理解的道路或交通，因此场景仅由种子决定。</translation>
    </message>
    <message>
        <source>The road was not continued further, so actors may reach its end before the rollout does.</source>
        <translation>道路未再延长，参与者可能在推演结束前到达尽头。</translation>
    </message>
    <message>
        <source>The scene was edited after it was checked against its prompt.</source>
        <translation>场景在对照提示词检查之后被修改过。</translation>
    </message>
    <message>
        <source>The sketch of {1} has no times, so it is followed at {2} m/s, and slower through curves.</source>
        <translation>{1} 的草绘没有时间，因此以 {2} m/s 跟随，弯道处更慢。</translation>
    </message>
    <message>
        <source>The sketch of {1} is not feasible: {2}.</source>
        <translation>{1} 的草绘不可行：{2:t}。</translation>
    </message>
    <message>
        <source>The sketch of {1} leads backwards, so it is driven in reverse.</source>
        <translation>{1} 的草绘指向后方，因此以倒车方式行驶。</translation>
    </message>
    <message>
        <source>The sketch of {1} was not followed: no part of it lies ahead of where and when the actor starts.</source>
        <translation>未跟随 {1} 的草绘：它没有任何部分位于参与者出发位置和时间之后。</translation>
    </message>
    <message>
        <source>There is no road, so they go straight on.</source>
        <translation>没有道路，因此它们直行。</translation>
    </message>
    <message>
        <source>Tracks CSV</source>
        <translation>轨迹 CSV</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Undirected actors drive safely: the guard replaced {1} of the traffic model&apos;s {2} tokens.</source>
        <translation>未受控的参与者安全驾驶：守护器替换了交通模型 {2} 个词元中的 {1} 个。</translation>
    </message>
    <message>
        <source>Undirected actors have no destination: the seed chooses their turns.</source>
        <translation>未受控的参与者没有目的地：由种子决定其转向。</translation>
    </message>
    <message>
        <source>Writes the report as one web page with pictures.</source>
        <translation>将报告写为带图片的单个网页。</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; has the wrong type</source>
        <translation>“{1}”的类型不对</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is missing</source>
        <translation>缺少“{1}”</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not a known value</source>
        <translation>“{1}”不是已知的值</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not a topic of prompts</source>
        <translation>“{1}”不是提示词的主题</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not a value of &quot;{2}&quot;</source>
        <translation>“{1}”不是“{2}”的取值</translation>
    </message>
    <message>
        <source>a crossing has an impossible position or width</source>
        <translation>某个人行横道的位置或宽度不合理</translation>
    </message>
    <message>
        <source>a lane is not between 0 and {1} m wide</source>
        <translation>某条车道的宽度不在 0 到 {1} m 之间</translation>
    </message>
    <message>
        <source>a lane section starts before the road, at s = {1}</source>
        <translation>某个车道段始于道路之前，位于 s = {1}</translation>
    </message>
    <message>
        <source>a note is not between 0 and {1} s</source>
        <translation>某条备注不在 0 到 {1} s 之间</translation>
    </message>
    <message>
        <source>a rollout can resume only from one of its own earlier frames</source>
        <translation>推演只能从它自己较早的帧继续</translation>
    </message>
    <message>
        <source>a rollout does not last between 0 and {1} s</source>
        <translation>某次推演的时长不在 0 到 {1} s 之间</translation>
    </message>
    <message>
        <source>a rollout lasts between 0 and {1} s, not {2}</source>
        <translation>推演时长应在 0 到 {1} s 之间，而不是 {2}</translation>
    </message>
    <message>
        <source>a rollout lasts between 0 and {1} s, not {2} s</source>
        <translation>推演时长应在 0 到 {1} s 之间，而不是 {2} s</translation>
    </message>
    <message>
        <source>a traffic model has a width from 1 to {1} and from 1 to {2} layers</source>
        <translation>交通模型的宽度为 1 到 {1}，层数为 1 到 {2}</translation>
    </message>
    <message>
        <source>a {1} has no id</source>
        <translation>某个 {1} 没有 ID</translation>
    </message>
    <message>
        <source>acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>actor &quot;{1}&quot; does not start between 0 and {2} s</source>
        <translation>参与者“{1}”的开始时间不在 0 到 {2} s 之间</translation>
    </message>
    <message>
        <source>actor &quot;{1}&quot; has a side of {2} m; sides are above 0 and at most {3} m</source>
        <translation>参与者“{1}”有一条边为 {2} m；边长须大于 0 且不超过 {3} m</translation>
    </message>
    <message>
        <source>actor &quot;{1}&quot; has an impossible position or speed at {2} s</source>
        <translation>参与者“{1}”在 {2} s 时的位置或速度不合理</translation>
    </message>
    <message>
        <source>an actor&apos;s id is empty or has a control character</source>
        <translation>某个参与者的 ID 为空或含有控制字符</translation>
    </message>
    <message>
        <source>another actor is called &quot;{1}&quot;</source>
        <translation>已有另一个参与者名为“{1}”</translation>
    </message>
    <message>
        <source>arms</source>
        <translation>进口道数</translation>
    </message>
    <message>
        <source>as wide as the main road</source>
        <translation>与主路同宽</translation>
    </message>
    <message>
        <source>at {1} s it needs {2} m/s² of {3}, and the limit is {4} m/s²</source>
        <translation>在 {1} s 时需要 {2} m/s² 的{3:t}，而上限为 {4} m/s²</translation>
    </message>
    <message>
        <source>at {1} s it turns with a radius of {2} m, and the limit is {3} m</source>
        <translation>在 {1} s 时转弯半径为 {2} m，而下限为 {3} m</translation>
    </message>
    <message>
        <source>bend</source>
        <translation>弯道</translation>
    </message>
    <message>
        <source>braking</source>
        <translation>制动减速度</translation>
    </message>
    <message>
        <source>cannot be read: {1}</source>
        <translation>无法读取：{1}</translation>
    </message>
    <message>
        <source>cannot be written: {1}</source>
        <translation>无法写入：{1}</translation>
    </message>
    <message>
        <source>cornering</source>
        <translation>横向加速度</translation>
    </message>
    <message>
        <source>country</source>
        <translation>乡村</translation>
    </message>
    <message>
        <source>crossroads</source>
        <translation>十字路口</translation>
    </message>
    <message>
        <source>dense</source>
        <translation>密集</translation>
    </message>
    <message>
        <source>directions</source>
        <translation>通行方向</translation>
    </message>
    <message>
        <source>does not apply</source>
        <translation>不适用</translation>
    </message>
    <message>
        <source>driving side</source>
        <translation>行驶侧</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空旷</translation>
    </message>
    <message>
        <source>flat</source>
        <translation>平坦</translation>
    </message>
    <message>
        <source>gentle</source>
        <translation>平缓</translation>
    </message>
    <message>
        <source>has a tensor of the unsupported type {1}</source>
        <translation>含有不支持的 {1} 类型张量</translation>
    </message>
    <message>
        <source>has format version {1}, and this Nearmiss reads up to {2}; open it with a newer one</source>
        <translation>格式版本为 {1}，而此 Nearmiss 最高支持 {2}；请用更新的版本打开</translation>
    </message>
    <message>
        <source>has no extension, such as .{1}, to tell its format by</source>
        <translation>没有可用于判断格式的扩展名，例如 .{1}</translation>
    </message>
    <message>
        <source>has no points below its header on line {1}</source>
        <translation>第 {1} 行表头之下没有任何点</translation>
    </message>
    <message>
        <source>has no roads</source>
        <translation>没有道路</translation>
    </message>
    <message>
        <source>hill</source>
        <translation>坡道</translation>
    </message>
    <message>
        <source>in &quot;{1}&quot;, {2}</source>
        <translation>在“{1}”中，{2:t}</translation>
    </message>
    <message>
        <source>is cut off inside the tensor {1}</source>
        <translation>在张量 {1} 内部被截断</translation>
    </message>
    <message>
        <source>is cut off, or is not the UTF-16 that it starts as</source>
        <translation>被截断，或并非其开头所示的 UTF-16</translation>
    </message>
    <message>
        <source>is damaged: its checksum does not match</source>
        <translation>已损坏：校验和不匹配</translation>
    </message>
    <message>
        <source>is damaged: the tensor {1} does not have its stated size</source>
        <translation>已损坏：张量 {1} 的大小与声明不符</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>是空的</translation>
    </message>
    <message>
        <source>is empty or cut off: it ends after {1} bytes</source>
        <translation>是空的或被截断：在 {1} 字节后结束</translation>
    </message>
    <message>
        <source>is nested more than {1} deep</source>
        <translation>嵌套超过 {1} 层</translation>
    </message>
    <message>
        <source>is not CommonRoad: its root element is &lt;{1}&gt;</source>
        <translation>不是 CommonRoad：其根元素为 &lt;{1}&gt;</translation>
    </message>
    <message>
        <source>is not OpenDRIVE: its root element is &lt;{1}&gt;</source>
        <translation>不是 OpenDRIVE：其根元素为 &lt;{1}&gt;</translation>
    </message>
    <message>
        <source>is not a BERT vocabulary: it lacks {1}</source>
        <translation>不是 BERT 词表：缺少 {1}</translation>
    </message>
    <message>
        <source>is not a Nearmiss scenario</source>
        <translation>不是 Nearmiss 场景</translation>
    </message>
    <message>
        <source>is not a regular file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>is not a safetensors file, or is cut off</source>
        <translation>不是 safetensors 文件，或已被截断</translation>
    </message>
    <message>
        <source>is not the vocabulary of {1}</source>
        <translation>不是 {1} 的词表</translation>
    </message>
    <message>
        <source>is not valid JSON at byte {1}</source>
        <translation>在第 {1} 字节处不是有效的 JSON</translation>
    </message>
    <message>
        <source>is read-only</source>
        <translation>是只读的</translation>
    </message>
    <message>
        <source>is {1} MB, and the limit is {2} MB</source>
        <translation>大小为 {1} MB，上限为 {2} MB</translation>
    </message>
    <message>
        <source>it has no lane section</source>
        <translation>它没有车道段</translation>
    </message>
    <message>
        <source>it has no reference line</source>
        <translation>它没有参考线</translation>
    </message>
    <message>
        <source>it has {1} lanes, and the limit is {2}</source>
        <translation>它有 {1} 条车道，上限为 {2}</translation>
    </message>
    <message>
        <source>its curve at s = {1} has an impossible position or shape</source>
        <translation>其 s = {1} 处曲线的位置或形状不合理</translation>
    </message>
    <message>
        <source>its curve at s = {1} is {2} m long; a road is between 0 and {3} km long</source>
        <translation>其 s = {1} 处曲线长 {2} m；道路长度应在 0 到 {3} km 之间</translation>
    </message>
    <message>
        <source>its folder cannot be made: {1}</source>
        <translation>无法创建其文件夹：{1}</translation>
    </message>
    <message>
        <source>its lanes at s = {1} repeat an id, are out of order, or include lane 0</source>
        <translation>其 s = {1} 处的车道 ID 重复、顺序错误或包含 0 号车道</translation>
    </message>
    <message>
        <source>its road would replace {1}, which Nearmiss did not write or which was changed since; export under another name, or move that file</source>
        <translation>其道路会替换 {1}，而该文件并非 Nearmiss 写出或之后被修改过；请换一个名称导出，或移走该文件</translation>
    </message>
    <message>
        <source>its {1} from s = {2} is not a number, or goes beyond {3} m</source>
        <translation>其自 s = {2} 起的 {1} 不是数字，或超过 {3} m</translation>
    </message>
    <message>
        <source>jam</source>
        <translation>拥堵</translation>
    </message>
    <message>
        <source>junction</source>
        <translation>路口</translation>
    </message>
    <message>
        <source>lane {1} has a speed limit of {2} m/s</source>
        <translation>车道 {1} 的限速为 {2} m/s</translation>
    </message>
    <message>
        <source>lanes</source>
        <translation>车道数</translation>
    </message>
    <message>
        <source>lanes in each direction</source>
        <translation>每个方向的车道数</translation>
    </message>
    <message>
        <source>layout</source>
        <translation>道路布局</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>line {1}: the column &quot;{2}&quot; must be called {3} and be in {4}</source>
        <translation>第 {1} 行：列“{2}”必须名为 {3}，单位为 {4}</translation>
    </message>
    <message>
        <source>line {1}: the comma in &quot;{2}&quot; may mark decimals or thousands; write it as in 1234.5</source>
        <translation>第 {1} 行：“{2}”中的逗号可能是小数点或千位分隔符；请写成 1234.5 的形式</translation>
    </message>
    <message>
        <source>line {1}: there are two columns for {2}</source>
        <translation>第 {1} 行：{2} 有两列</translation>
    </message>
    <message>
        <source>line {1}: there are {2} values for {3} columns; between commas, write decimals with a point</source>
        <translation>第 {1} 行：{3} 列却有 {2} 个值；用逗号分隔时请用句点作小数点</translation>
    </message>
    <message>
        <source>line {1}: time is &quot;{2}&quot;, which is not later than the row before</source>
        <translation>第 {1} 行：时间“{2}”不晚于上一行</translation>
    </message>
    <message>
        <source>line {1}: {2} is &quot;{3}&quot;, which is not a number such as 12{4}5</source>
        <translation>第 {1} 行：{2} 为“{3}”，不是形如 12{4}5 的数字</translation>
    </message>
    <message>
        <source>line {1}: {2} is missing</source>
        <translation>第 {1} 行：缺少 {2}</translation>
    </message>
    <message>
        <source>merge</source>
        <translation>合流</translation>
    </message>
    <message>
        <source>moderate</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>motorway</source>
        <translation>高速公路</translation>
    </message>
    <message>
        <source>no lights</source>
        <translation>无信号灯</translation>
    </message>
    <message>
        <source>no point was reached during the rollout</source>
        <translation>推演期间未到达任何点</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>none of the sampled roads could be fitted ({1}); try another seed</source>
        <translation>采样的道路均无法拟合（{1:t}）；请换一个种子</translation>
    </message>
    <message>
        <source>not simulated</source>
        <translation>未仿真</translation>
    </message>
    <message>
        <source>one lane each way</source>
        <translation>每个方向一条车道</translation>
    </message>
    <message>
        <source>one window opens one file, and {1} were given</source>
        <translation>一个窗口只能打开一个文件，但给出了 {1} 个</translation>
    </message>
    <message>
        <source>one-way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>open road</source>
        <translation>普通路段</translation>
    </message>
    <message>
        <source>other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>point {1} of the sketch is at {2} s; times must rise, between 0 and {3} s</source>
        <translation>草绘的第 {1} 个点在 {2} s；时间必须递增，且在 0 到 {3} s 之间</translation>
    </message>
    <message>
        <source>priority</source>
        <translation>通行控制</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>实录</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>road {1} has no length</source>
        <translation>道路 {1} 没有长度</translation>
    </message>
    <message>
        <source>road {1}: {2}</source>
        <translation>道路 {1}：{2:t}</translation>
    </message>
    <message>
        <source>roundabout</source>
        <translation>环岛</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>环境类型</translation>
    </message>
    <message>
        <source>sharp</source>
        <translation>急</translation>
    </message>
    <message>
        <source>sharpness</source>
        <translation>弯道缓急</translation>
    </message>
    <message>
        <source>side road</source>
        <translation>支路</translation>
    </message>
    <message>
        <source>signal &quot;{1}&quot; has no id or an impossible position</source>
        <translation>信号“{1}”没有 ID 或位置不合理</translation>
    </message>
    <message>
        <source>signal {1} has a phase of impossible length</source>
        <translation>信号 {1} 有一个相位的时长不合理</translation>
    </message>
    <message>
        <source>sketch adapter</source>
        <translation>草绘适配器</translation>
    </message>
    <message>
        <source>sketch of {1}</source>
        <translation>{1} 的草绘</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>坡度</translation>
    </message>
    <message>
        <source>some</source>
        <translation>有</translation>
    </message>
    <message>
        <source>sparse</source>
        <translation>稀疏</translation>
    </message>
    <message>
        <source>stays put</source>
        <translation>保持静止</translation>
    </message>
    <message>
        <source>stop signs</source>
        <translation>停车标志</translation>
    </message>
    <message>
        <source>straight</source>
        <translation>直线</translation>
    </message>
    <message>
        <source>tensors of the type {1} cannot be stored</source>
        <translation>无法存储 {1} 类型的张量</translation>
    </message>
    <message>
        <source>the lanes are too long: the limits are {1} km each and {2} km in all</source>
        <translation>车道过长：上限为每条 {1} km、总计 {2} km</translation>
    </message>
    <message>
        <source>the map has no driving lane to put traffic on</source>
        <translation>地图上没有可放置交通的行车道</translation>
    </message>
    <message>
        <source>the map has no roads</source>
        <translation>地图没有道路</translation>
    </message>
    <message>
        <source>the program {1} cannot be started: {2}</source>
        <translation>无法启动程序 {1}：{2}</translation>
    </message>
    <message>
        <source>the prompt is empty, and there is no map</source>
        <translation>提示词为空，且没有地图</translation>
    </message>
    <message>
        <source>the prompt is empty; describe a scene, such as &quot;busy crossroads&quot;</source>
        <translation>提示词为空；请用英语描述场景，例如“busy crossroads”</translation>
    </message>
    <message>
        <source>the road has no driving lane that is long and wide enough for a car</source>
        <translation>道路上没有长度和宽度足以容纳轿车的行车道</translation>
    </message>
    <message>
        <source>the s values of its {1} are impossible or out of order</source>
        <translation>其 {1} 的 s 值不合理或顺序错误</translation>
    </message>
    <message>
        <source>the scenario has no road to write</source>
        <translation>场景没有可写出的道路</translation>
    </message>
    <message>
        <source>the scene model&apos;s output is not finite; its weights are damaged</source>
        <translation>场景模型的输出不是有限值；其权重已损坏</translation>
    </message>
    <message>
        <source>the sketch has an impossible position</source>
        <translation>草绘含有不合理的位置</translation>
    </message>
    <message>
        <source>the sketch has no points</source>
        <translation>草绘没有点</translation>
    </message>
    <message>
        <source>the sketch has times for only some of its points</source>
        <translation>草绘只有部分点带有时间</translation>
    </message>
    <message>
        <source>the sketch of &quot;{1}&quot; is {2} km long, counted from the actor, and the limit is {3} km; are its points in world metres?</source>
        <translation>“{1}”的草绘从参与者算起长 {2} km，上限为 {3} km；其点是否以世界坐标（米）给出？</translation>
    </message>
    <message>
        <source>the style bev writes .png and .mp4 files</source>
        <translation>bev 样式只能写出 .png 和 .mp4 文件</translation>
    </message>
    <message>
        <source>the text is not valid UTF-8</source>
        <translation>文本不是有效的 UTF-8</translation>
    </message>
    <message>
        <source>the text is too long: the limit is {1} word pieces, or about 180 words</source>
        <translation>文本过长：上限为 {1} 个词片，约 180 个单词</translation>
    </message>
    <message>
        <source>the time of day is not between 00:00 and 23:59</source>
        <translation>时间不在 00:00 到 23:59 之间</translation>
    </message>
    <message>
        <source>the track of &quot;{1}&quot; is empty or lies outside its rollout</source>
        <translation>“{1}”的轨迹为空或超出其推演范围</translation>
    </message>
    <message>
        <source>the track of &quot;{1}&quot; is repeated or has no actor</source>
        <translation>“{1}”的轨迹重复或没有对应的参与者</translation>
    </message>
    <message>
        <source>the traffic model&apos;s output is not a number: its weights are damaged</source>
        <translation>交通模型的输出不是数字：其权重已损坏</translation>
    </message>
    <message>
        <source>the weights are for another model: the tensor {1} is missing or has another shape</source>
        <translation>权重属于另一个模型：张量 {1} 缺失或形状不同</translation>
    </message>
    <message>
        <source>there are {1} actors, and the limit is {2}</source>
        <translation>共有 {1} 个参与者，上限为 {2}</translation>
    </message>
    <message>
        <source>there are {1} km of lanes, and the limit is {2} km</source>
        <translation>车道总长 {1} km，上限为 {2} km</translation>
    </message>
    <message>
        <source>there are {1} lanes, and the limit is {2}</source>
        <translation>共有 {1} 条车道，上限为 {2}</translation>
    </message>
    <message>
        <source>there are {1} roads, and the limit is {2}</source>
        <translation>共有 {1} 条道路，上限为 {2}</translation>
    </message>
    <message>
        <source>there is no actor &quot;{1}&quot;: the scenario has no actors</source>
        <translation>没有参与者“{1}”：场景中没有参与者</translation>
    </message>
    <message>
        <source>there is no actor &quot;{1}&quot;; the actors are {2}</source>
        <translation>没有参与者“{1}”；现有参与者为 {2}</translation>
    </message>
    <message>
        <source>there is no display (DISPLAY is not set); the program nearmiss works without one</source>
        <translation>没有显示环境（未设置 DISPLAY）；nearmiss 程序无需显示即可运行</translation>
    </message>
    <message>
        <source>there is no frame {1}: the rollout has frames 0 to {2}</source>
        <translation>没有第 {1} 帧：推演只有第 0 到 {2} 帧</translation>
    </message>
    <message>
        <source>there is no lane to make a road of</source>
        <translation>没有可用于构成道路的车道</translation>
    </message>
    <message>
        <source>there is no {1} &quot;{2}&quot;; the plugins offer: {3}</source>
        <translation>没有“{2}”（{1}）；插件提供：{3}</translation>
    </message>
    <message>
        <source>this LibTorch cannot use the GPU; build with a CUDA LibTorch, or give --device cpu</source>
        <translation>此 LibTorch 无法使用 GPU；请用 CUDA 版 LibTorch 构建，或指定 --device cpu</translation>
    </message>
    <message>
        <source>this needs the data sets: give --data FOLDER or set NEARMISS_DATA</source>
        <translation>这需要数据集：请指定 --data 文件夹，或设置 NEARMISS_DATA</translation>
    </message>
    <message>
        <source>timed</source>
        <translation>带时间</translation>
    </message>
    <message>
        <source>town</source>
        <translation>城区</translation>
    </message>
    <message>
        <source>traffic</source>
        <translation>交通</translation>
    </message>
    <message>
        <source>traffic lights</source>
        <translation>信号灯</translation>
    </message>
    <message>
        <source>traffic model</source>
        <translation>交通模型</translation>
    </message>
    <message>
        <source>two actors have the id &quot;{1}&quot;</source>
        <translation>有两个参与者的 ID 都是“{1}”</translation>
    </message>
    <message>
        <source>two {1}s have the id &quot;{2}&quot;</source>
        <translation>有两个 {1} 的 ID 都是“{2}”</translation>
    </message>
    <message>
        <source>two-way</source>
        <translation>双向</translation>
    </message>
    <message>
        <source>untimed</source>
        <translation>不带时间</translation>
    </message>
    <message>
        <source>with {1} actors a rollout lasts at most {2} s</source>
        <translation>有 {1} 个参与者时，推演最长为 {2} s</translation>
    </message>
    <message>
        <source>{1} ({2} vehicles within {3} m, {4} for each 100 m of lane)</source>
        <translation>{1:t}（{3} m 内有 {2} 辆车，每 100 m 车道 {4} 辆）</translation>
    </message>
    <message>
        <source>{1} accelerates at more than 1 g</source>
        <translation>{1} 的加速度超过 1 g</translation>
    </message>
    <message>
        <source>{1} and {2} collide</source>
        <translation>{1} 与 {2} 碰撞</translation>
    </message>
    <message>
        <source>{1} can be read, but not written</source>
        <translation>{1:t} 只能读取，不能写出</translation>
    </message>
    <message>
        <source>{1} can be written, but not read</source>
        <translation>{1:t} 只能写出，不能读取</translation>
    </message>
    <message>
        <source>{1} does not reach the end of its sketch, which takes until {2} s.</source>
        <translation>{1} 未到达草绘终点，到达需要到 {2} s。</translation>
    </message>
    <message>
        <source>{1} drives the wrong way</source>
        <translation>{1} 逆行</translation>
    </message>
    <message>
        <source>{1} found no lane in its direction, and braked.</source>
        <translation>{1} 未找到同向车道，已制动。</translation>
    </message>
    <message>
        <source>{1} is too large, or not a whole number</source>
        <translation>{1} 过大或不是整数</translation>
    </message>
    <message>
        <source>{1} leaves the road</source>
        <translation>{1} 驶离道路</translation>
    </message>
    <message>
        <source>{1} m on average, {2} m at worst</source>
        <translation>平均 {1} m，最大 {2} m</translation>
    </message>
    <message>
        <source>{1} runs a red light</source>
        <translation>{1} 闯红灯</translation>
    </message>
    <message>
        <source>{1} slides sideways</source>
        <translation>{1} 侧滑</translation>
    </message>
    <message>
        <source>{1} until {2} s, then {3}</source>
        <translation>{2} s 之前为{1:t}，之后为{3:t}</translation>
    </message>
    <message>
        <source>{1} {2} point(s), within {3} m on average</source>
        <translation>{1} 个{2:t}的点，平均误差不超过 {3} m</translation>
    </message>
    <message>
        <source>{1}, over the {2} point(s) that the rollout covers</source>
        <translation>{1:t}，统计推演覆盖的 {2} 个点</translation>
    </message>
    <message>
        <source>{1}: cannot be made: {2}</source>
        <translation>{1}：无法创建：{2}</translation>
    </message>
    <message>
        <source>{1}: these weights are missing; restore them, point NEARMISS_WEIGHTS at a folder that has them, or make them with `nearmiss train all`</source>
        <translation>{1}：缺少这些权重；请恢复它们，将 NEARMISS_WEIGHTS 指向含有它们的文件夹，或用 `nearmiss train all` 生成</translation>
    </message>
    <message>
        <source>{1}: was trained with another autoencoder; `nearmiss train scene-diffusion` trains it again</source>
        <translation>{1}：是用另一个自编码器训练的；`nearmiss train scene-diffusion` 可重新训练</translation>
    </message>
    <message>
        <source>&lt;{1}&gt; {2}</source>
        <translation>&lt;{1}&gt; {2:t}</translation>
    </message>
    <message>
        <source>Downloading {1} (once)</source>
        <translation>正在下载 {1}（仅一次）</translation>
    </message>
    <message>
        <source>Links to roads or junctions that the map lacks lead nowhere ({1}).</source>
        <translation>指向地图中不存在的道路或路口的连接无处可去（{1}）。</translation>
    </message>
    <message>
        <source>has a {1} that is not between 0 and {2} s</source>
        <translation>的 {1} 不在 0 到 {2} s 之间</translation>
    </message>
    <message>
        <source>has bounds of {1} and {2} points; they need the same number, two or more</source>
        <translation>的两条边界分别有 {1} 和 {2} 个点；点数须相同且至少为两个</translation>
    </message>
    <message>
        <source>has no &lt;{1}&gt;</source>
        <translation>缺少 &lt;{1}&gt;</translation>
    </message>
    <message>
        <source>has no line, arc, spiral, poly3 or paramPoly3</source>
        <translation>缺少 line、arc、spiral、poly3 或 paramPoly3</translation>
    </message>
    <message>
        <source>has no rectangle, circle or polygon</source>
        <translation>缺少 rectangle、circle 或 polygon</translation>
    </message>
    <message>
        <source>has no timeStepSize, such as 0.1</source>
        <translation>缺少 timeStepSize，例如 0.1</translation>
    </message>
    <message>
        <source>has no {1}</source>
        <translation>缺少 {1}</translation>
    </message>
    <message>
        <source>has {1}=&quot;{2}&quot;, which is not a number such as -1.75</source>
        <translation>的 {1}=&quot;{2}&quot; 不是形如 -1.75 的数字</translation>
    </message>
    <message>
        <source>has {1}=&quot;{2}&quot;, which is not a small whole number</source>
        <translation>的 {1}=&quot;{2}&quot; 不是较小的整数</translation>
    </message>
    <message>
        <source>is not between 0 and {1} s</source>
        <translation>不在 0 到 {1} s 之间</translation>
    </message>
    <message>
        <source>is not later than the state before it</source>
        <translation>不晚于前一个状态</translation>
    </message>
    <message>
        <source>it is not installed</source>
        <translation>它未安装</translation>
    </message>
    <message>
        <source>it is switched off</source>
        <translation>它已关闭</translation>
    </message>
    <message>
        <source>it needs {1}: {2}</source>
        <translation>它需要 {1}：{2:t}</translation>
    </message>
    <message>
        <source>it was built for plugin API {1}, and this is API {2}</source>
        <translation>它是为插件 API {1} 构建的，而当前为 API {2}</translation>
    </message>
    <message>
        <source>its module {1} failed to start: {2}</source>
        <translation>其模块 {1} 启动失败：{2:t}</translation>
    </message>
    <message>
        <source>signals other than vehicle lights, stop and give way</source>
        <translation>机动车信号灯、停车和让行以外的信号</translation>
    </message>
    <message>
        <source>that did not register it</source>
        <translation>该插件未注册它</translation>
    </message>
    <message>
        <source>the plugin in {1} has the same name</source>
        <translation>{1} 中的插件同名</translation>
    </message>
    <message>
        <source>the plugins that it needs form a cycle</source>
        <translation>它依赖的插件形成了循环</translation>
    </message>
    <message>
        <source>the {1} &quot;{2}&quot; is in the plugin {3}, but {4}</source>
        <translation>“{2}”（{1}）位于插件 {3} 中，但{4:t}</translation>
    </message>
    <message>
        <source>is cut off or is not XML ({1})</source>
        <translation>被截断或不是 XML（{1}）</translation>
    </message>
    <message>
        <source>line {1}: {2}</source>
        <translation>第 {1} 行：{2:t}</translation>
    </message>
    <message>
        <source>Report with pictures</source>
        <translation>带图片的报告</translation>
    </message>
    <message>
        <source>animal</source>
        <translation>动物</translation>
    </message>
    <message>
        <source>bicycle</source>
        <translation>自行车</translation>
    </message>
    <message>
        <source>bus</source>
        <translation>公交车</translation>
    </message>
    <message>
        <source>motorbike</source>
        <translation>摩托车</translation>
    </message>
    <message>
        <source>object</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>pedestrian</source>
        <translation>行人</translation>
    </message>
    <message>
        <source>truck</source>
        <translation>卡车</translation>
    </message>
    <message>
        <source>van</source>
        <translation>厢式车</translation>
    </message>
    <message>
        <source>{1} appears only after the end, so it is in no export.</source>
        <translation>{1} 在结束后才出现，因此不会包含在任何导出中。</translation>
    </message>
    <message>
        <source>Directs actors by sentence, and offers other and rare behaviours for them.</source>
        <translation>用语句指挥参与者，并为其提供其他行为和罕见行为。</translation>
    </message>
    <message>
        <source>Drives traffic with a next-token or a diffusion model, and directs actors by sketch, sentence or behaviour.</source>
        <translation>用下一词元模型或扩散模型驱动交通，并通过草图、语句或行为指挥参与者。</translation>
    </message>
    <message>
        <source>Gaps in a track are bridged in a straight line, and speeds under 0.3 m/s are taken for standing.</source>
        <translation>轨迹中的缺口以直线连接，低于 0.3 m/s 的速度视为静止。</translation>
    </message>
    <message>
        <source>Part of the sentence for {1} asks for something that a sentence cannot do. Sketch it.</source>
        <translation>{1} 的语句中有一部分无法用语句实现。请绘制草图。</translation>
    </message>
    <message>
        <source>Reads Argoverse 2 motion forecasting scenarios with their maps.</source>
        <translation>读取 Argoverse 2 运动预测场景及其地图。</translation>
    </message>
    <message>
        <source>Reads the scenario records of the Waymo Open Motion Dataset.</source>
        <translation>读取 Waymo Open Motion Dataset 的场景记录。</translation>
    </message>
    <message>
        <source>Scenario {1}. The road is fitted to its lanes&apos; centres, which have no widths; each actor has its mean size.</source>
        <translation>场景 {1}。道路按车道中心线拟合，中心线不含宽度；每个参与者取其平均尺寸。</translation>
    </message>
    <message>
        <source>The map&apos;s markings, drivable areas and crossings were not read. It has no lights, signs or speed limits.</source>
        <translation>未读取地图的标线、可行驶区域和人行横道。地图不含信号灯、标志或限速。</translation>
    </message>
    <message>
        <source>The map&apos;s markings, road edges and crossings were not read.</source>
        <translation>未读取地图的标线、道路边缘和人行横道。</translation>
    </message>
    <message>
        <source>The numbers in the sentence for {1} were not applied. A sketch takes exact speeds and times.</source>
        <translation>未应用 {1} 语句中的数字。草图可指定精确的速度和时间。</translation>
    </message>
    <message>
        <source>This behaviour does not fit {1} here: {2}.</source>
        <translation>此行为在这里不适合 {1}：{2:t}。</translation>
    </message>
    <message>
        <source>This is only the file&apos;s first scenario. `nearmiss unpack` writes each to a file of its own.</source>
        <translation>这只是文件中的第一个场景。`nearmiss unpack` 会把每个场景写入单独的文件。</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; has left the map by {2} s</source>
        <translation>“{1}”在 {2} s 时已离开地图</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; has no second of motion from {2} s on</source>
        <translation>“{1}”从 {2} s 起的运动不足一秒</translation>
    </message>
    <message>
        <source>a turn of {1}° to the left</source>
        <translation>向左转 {1}°</translation>
    </message>
    <message>
        <source>a turn of {1}° to the right</source>
        <translation>向右转 {1}°</translation>
    </message>
    <message>
        <source>behaviour adapter</source>
        <translation>行为适配器</translation>
    </message>
    <message>
        <source>behaviour of {1}</source>
        <translation>{1} 的行为</translation>
    </message>
    <message>
        <source>between {1} and {2} m/s</source>
        <translation>介于 {1} 与 {2} m/s 之间</translation>
    </message>
    <message>
        <source>brakes hard</source>
        <translation>急刹车</translation>
    </message>
    <message>
        <source>cannot be read as Parquet: {1}</source>
        <translation>无法按 Parquet 读取：{1}</translation>
    </message>
    <message>
        <source>changes lane</source>
        <translation>变道</translation>
    </message>
    <message>
        <source>changes lane to the left</source>
        <translation>向左变道</translation>
    </message>
    <message>
        <source>changes lane to the right</source>
        <translation>向右变道</translation>
    </message>
    <message>
        <source>crosses the road</source>
        <translation>横穿道路</translation>
    </message>
    <message>
        <source>does not have 10 frames a second</source>
        <translation>不是每秒 10 帧</translation>
    </message>
    <message>
        <source>does not hold scenario records; the data set&apos;s tf_example and perception files are not read</source>
        <translation>不含场景记录；不读取该数据集的 tf_example 和感知文件</translation>
    </message>
    <message>
        <source>drives the wrong way</source>
        <translation>逆行</translation>
    </message>
    <message>
        <source>from {1} to {2} m/s</source>
        <translation>从 {1} 到 {2} m/s</translation>
    </message>
    <message>
        <source>from {1} to {2} m/s, at up to {3} m/s²</source>
        <translation>从 {1} 到 {2} m/s，最大 {3} m/s²</translation>
    </message>
    <message>
        <source>has a lane boundary without points</source>
        <translation>含有没有点的车道边界</translation>
    </message>
    <message>
        <source>has a lane of more than {1} km</source>
        <translation>含有超过 {1} km 的车道</translation>
    </message>
    <message>
        <source>has a record of {1} MB, and the limit is {2} MB</source>
        <translation>含有 {1} MB 的记录，上限为 {2} MB</translation>
    </message>
    <message>
        <source>has empty cells in the column {1}</source>
        <translation>列 {1} 中有空单元格</translation>
    </message>
    <message>
        <source>has {1} rows, and a scenario has from 1 to {2}</source>
        <translation>有 {1} 行，而一个场景应有 1 至 {2} 行</translation>
    </message>
    <message>
        <source>is cut off in record {1}</source>
        <translation>在第 {1} 条记录处被截断</translation>
    </message>
    <message>
        <source>is damaged in record {1}, or is not an uncompressed TFRecord file</source>
        <translation>第 {1} 条记录已损坏，或不是未压缩的 TFRecord 文件</translation>
    </message>
    <message>
        <source>is not a behaviour bank</source>
        <translation>不是行为库</translation>
    </message>
    <message>
        <source>is not an Argoverse 2 map: {1}</source>
        <translation>不是 Argoverse 2 地图：{1}</translation>
    </message>
    <message>
        <source>is not an Argoverse 2 motion forecasting scenario: it has no column {1}</source>
        <translation>不是 Argoverse 2 运动预测场景：缺少列 {1}</translation>
    </message>
    <message>
        <source>it leaves the lanes of its direction</source>
        <translation>它会驶离本方向的车道</translation>
    </message>
    <message>
        <source>it leaves the road</source>
        <translation>它会驶离道路</translation>
    </message>
    <message>
        <source>it needs a speed of about {1} m/s</source>
        <translation>它需要约 {1} m/s 的速度</translation>
    </message>
    <message>
        <source>it runs a red light</source>
        <translation>它会闯红灯</translation>
    </message>
    <message>
        <source>it runs into {1}</source>
        <translation>它会撞上 {1}</translation>
    </message>
    <message>
        <source>it runs off the end of the map</source>
        <translation>它会驶出地图尽头</translation>
    </message>
    <message>
        <source>keeps its lane</source>
        <translation>保持车道</translation>
    </message>
    <message>
        <source>keeps its speed</source>
        <translation>保持速度</translation>
    </message>
    <message>
        <source>moves as {1} did</source>
        <translation>像 {1} 那样运动</translation>
    </message>
    <message>
        <source>no oncoming lane was driven on</source>
        <translation>未驶入对向车道</translation>
    </message>
    <message>
        <source>no road was crossed</source>
        <translation>未横穿道路</translation>
    </message>
    <message>
        <source>no stop line was passed at red</source>
        <translation>未在红灯时越过停止线</translation>
    </message>
    <message>
        <source>not understood, so the traffic model drives</source>
        <translation>未能理解，由交通模型驾驶</translation>
    </message>
    <message>
        <source>reverses</source>
        <translation>倒车</translation>
    </message>
    <message>
        <source>runs the light</source>
        <translation>闯红灯</translation>
    </message>
    <message>
        <source>sentence adapter</source>
        <translation>语句适配器</translation>
    </message>
    <message>
        <source>sentence for {1}</source>
        <translation>{1} 的语句</translation>
    </message>
    <message>
        <source>sentence for {1}, second step</source>
        <translation>{1} 的语句，第二步</translation>
    </message>
    <message>
        <source>slows down</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>speeds up</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>stops</source>
        <translation>停车</translation>
    </message>
    <message>
        <source>the direction of &quot;{1}&quot; does not start between 0 and {2} s</source>
        <translation>“{1}”的指令未在 0 至 {2} s 之间开始</translation>
    </message>
    <message>
        <source>the step before it was not finished in time</source>
        <translation>上一步未及时完成</translation>
    </message>
    <message>
        <source>the {1} adapter is needed, and was not loaded</source>
        <translation>需要 {1} 适配器，但未加载</translation>
    </message>
    <message>
        <source>there are {1} tracks, and the limit is {2}</source>
        <translation>共有 {1} 条轨迹，上限为 {2}</translation>
    </message>
    <message>
        <source>there is no behaviour &quot;{1}&quot; for this actor; there are {2} and {3}</source>
        <translation>该参与者没有行为“{1}”；可用的有 {2} 和 {3}</translation>
    </message>
    <message>
        <source>this road makes another manoeuvre of it</source>
        <translation>在这条道路上它会变成另一种动作</translation>
    </message>
    <message>
        <source>track {1} has a state outside 0 to {2} s</source>
        <translation>轨迹 {1} 含有 0 至 {2} s 之外的状态</translation>
    </message>
    <message>
        <source>track {1} has a state that is not a number</source>
        <translation>轨迹 {1} 含有非数字的状态</translation>
    </message>
    <message>
        <source>turns left</source>
        <translation>左转</translation>
    </message>
    <message>
        <source>turns off</source>
        <translation>转弯</translation>
    </message>
    <message>
        <source>turns right</source>
        <translation>右转</translation>
    </message>
    <message>
        <source>{1} m in reverse</source>
        <translation>倒车 {1} m</translation>
    </message>
    <message>
        <source>{1}, and {2}</source>
        <translation>{1:t}，并{2:t}</translation>
    </message>
    <message>
        <source>{1}: is not {2}, which Nearmiss&apos;s models were trained with</source>
        <translation>{1}：不是训练 Nearmiss 模型所用的 {2}</translation>
    </message>
    <message>
        <source>A prompt cannot make this: &quot;{1}&quot;.</source>
        <translation>提示词无法生成此内容：“{1}”。</translation>
    </message>
    <message>
        <source>A {1} of {2} is not feasible, so it is {3}.</source>
        <translation>{1:t}为 {2} 不可行，因此改为 {3}。</translation>
    </message>
    <message>
        <source>Assumed for {1}: {2}.</source>
        <translation>对 {1} 的假定：{2:t}。</translation>
    </message>
    <message>
        <source>Changed for {1}: {2} is {3}, and was {4}.</source>
        <translation>{1} 的更改：{2:t}现为 {3:t}，原为 {4:t}。</translation>
    </message>
    <message>
        <source>Euro NCAP, car to car</source>
        <translation>Euro NCAP，车对车</translation>
    </message>
    <message>
        <source>Euro NCAP, pedestrians and cyclists</source>
        <translation>Euro NCAP，行人和骑行者</translation>
    </message>
    <message>
        <source>Laying out the event</source>
        <translation>正在布置事件</translation>
    </message>
    <message>
        <source>No protocol of {1} is known for this case, so it is {2}.</source>
        <translation>此工况没有已知的 {1} 年规程，因此采用 {2}。</translation>
    </message>
    <message>
        <source>Oncoming traffic contradicts a one-way road, so the road is two-way.</source>
        <translation>对向来车与单行道矛盾，因此道路为双向。</translation>
    </message>
    <message>
        <source>The ego moves exactly as asked until {1} s. From then on the traffic model drives it, and reacts.</source>
        <translation>自车在 {1} s 之前严格按要求运动，此后由交通模型驾驶并作出反应。</translation>
    </message>
    <message>
        <source>The ego moves exactly as asked, and does not react.</source>
        <translation>自车严格按要求运动，不作出反应。</translation>
    </message>
    <message>
        <source>The event cannot happen on the layout that was asked for, so it has another.</source>
        <translation>事件无法在所要求的道路布局上发生，因此采用了另一种布局。</translation>
    </message>
    <message>
        <source>The event needs {1} lanes in the ego&apos;s direction, which contradicts the road that was asked for. It has {2}.</source>
        <translation>事件需要自车方向有 {1} 条车道，与所要求的道路矛盾。现有 {2} 条。</translation>
    </message>
    <message>
        <source>The prompt seems to hold a manoeuvre or a number that was not understood.</source>
        <translation>提示词似乎包含未能理解的动作或数字。</translation>
    </message>
    <message>
        <source>The {1} could not be changed by that much: it was {2}.</source>
        <translation>{1:t}无法改变这么多：原为 {2:t}。</translation>
    </message>
    <message>
        <source>The {1} was left out: {2}.</source>
        <translation>已略去{1:t}：{2:t}。</translation>
    </message>
    <message>
        <source>UN R157</source>
        <translation>UN R157</translation>
    </message>
    <message>
        <source>Weather and light were not understood. Set them in the World panel.</source>
        <translation>未能理解天气和光照。请在“世界”面板中设置。</translation>
    </message>
    <message>
        <source>What the prompt leaves open is from {1}.</source>
        <translation>提示词未指定的内容取自 {1}。</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; changes a scenario, and none is open. Which scenario do you mean? Describe it first</source>
        <translation>“{1}”用于修改场景，但没有打开的场景。您指的是哪个场景？请先描述它</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; finds nothing to change in the open scenario; name a value, as in &quot;same, but 10 m and a bus&quot;</source>
        <translation>“{1}”在当前场景中找不到可修改的内容；请给出一个值，例如“same, but 10 m and a bus”</translation>
    </message>
    <message>
        <source>a pedestrian crosses</source>
        <translation>行人横穿</translation>
    </message>
    <message>
        <source>a prompt has at most {1} follow-ups</source>
        <translation>一个提示词最多有 {1} 条后续指令</translation>
    </message>
    <message>
        <source>a request has from 1 to {1} road users or groups</source>
        <translation>一个请求包含 1 至 {1} 个道路使用者或群组</translation>
    </message>
    <message>
        <source>a slower car cuts in</source>
        <translation>较慢的车切入</translation>
    </message>
    <message>
        <source>accelerate</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>adult at a turn</source>
        <translation>转弯处的成年人</translation>
    </message>
    <message>
        <source>adult behind a reversing car</source>
        <translation>倒车后方的成年人</translation>
    </message>
    <message>
        <source>adult from the near side</source>
        <translation>近侧的成年人</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>前方</translation>
    </message>
    <message>
        <source>ambulance</source>
        <translation>救护车</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>后方</translation>
    </message>
    <message>
        <source>beside</source>
        <translation>侧方</translation>
    </message>
    <message>
        <source>brake</source>
        <translation>制动</translation>
    </message>
    <message>
        <source>brake hard</source>
        <translation>急刹车</translation>
    </message>
    <message>
        <source>braking car</source>
        <translation>制动的前车</translation>
    </message>
    <message>
        <source>car</source>
        <translation>轿车</translation>
    </message>
    <message>
        <source>change lane</source>
        <translation>变道</translation>
    </message>
    <message>
        <source>child</source>
        <translation>儿童</translation>
    </message>
    <message>
        <source>child from behind parked cars</source>
        <translation>从停放车辆后跑出的儿童</translation>
    </message>
    <message>
        <source>clear</source>
        <translation>晴</translation>
    </message>
    <message>
        <source>clearance</source>
        <translation>净距</translation>
    </message>
    <message>
        <source>close lane</source>
        <translation>封闭车道</translation>
    </message>
    <message>
        <source>cone</source>
        <translation>锥桶</translation>
    </message>
    <message>
        <source>contact</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>crest</source>
        <translation>坡顶</translation>
    </message>
    <message>
        <source>cross</source>
        <translation>横穿</translation>
    </message>
    <message>
        <source>crossing car</source>
        <translation>横穿的车辆</translation>
    </message>
    <message>
        <source>cut in</source>
        <translation>切入</translation>
    </message>
    <message>
        <source>cut out</source>
        <translation>切出</translation>
    </message>
    <message>
        <source>cycle lane</source>
        <translation>自行车道</translation>
    </message>
    <message>
        <source>cyclist ahead</source>
        <translation>前方骑行者</translation>
    </message>
    <message>
        <source>cyclist from the near side</source>
        <translation>近侧的骑行者</translation>
    </message>
    <message>
        <source>dawn</source>
        <translation>黎明</translation>
    </message>
    <message>
        <source>day</source>
        <translation>白天</translation>
    </message>
    <message>
        <source>daylight</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>dog</source>
        <translation>狗</translation>
    </message>
    <message>
        <source>drift</source>
        <translation>偏离车道</translation>
    </message>
    <message>
        <source>dry</source>
        <translation>干燥</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>dusk</source>
        <translation>黄昏</translation>
    </message>
    <message>
        <source>exact manoeuvre</source>
        <translation>精确动作</translation>
    </message>
    <message>
        <source>far</source>
        <translation>远侧</translation>
    </message>
    <message>
        <source>faster by</source>
        <translation>快出</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>穿行</translation>
    </message>
    <message>
        <source>final speed</source>
        <translation>最终速度</translation>
    </message>
    <message>
        <source>fire engine</source>
        <translation>消防车</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>雾</translation>
    </message>
    <message>
        <source>gap</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>go back</source>
        <translation>折返</translation>
    </message>
    <message>
        <source>head-on</source>
        <translation>迎面</translation>
    </message>
    <message>
        <source>headway</source>
        <translation>车头时距</translation>
    </message>
    <message>
        <source>hesitate</source>
        <translation>犹豫</translation>
    </message>
    <message>
        <source>hidden cyclist from the near side</source>
        <translation>近侧被遮挡的骑行者</translation>
    </message>
    <message>
        <source>hide</source>
        <translation>遮挡</translation>
    </message>
    <message>
        <source>icy</source>
        <translation>结冰</translation>
    </message>
    <message>
        <source>impact</source>
        <translation>碰撞位置</translation>
    </message>
    <message>
        <source>keep</source>
        <translation>保持</translation>
    </message>
    <message>
        <source>kerb</source>
        <translation>路边</translation>
    </message>
    <message>
        <source>kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>lateral speed</source>
        <translation>横向速度</translation>
    </message>
    <message>
        <source>manner</source>
        <translation>方式</translation>
    </message>
    <message>
        <source>near</source>
        <translation>近侧</translation>
    </message>
    <message>
        <source>near miss</source>
        <translation>险情</translation>
    </message>
    <message>
        <source>night</source>
        <translation>夜间</translation>
    </message>
    <message>
        <source>no contact</source>
        <translation>无接触</translation>
    </message>
    <message>
        <source>no reaction</source>
        <translation>无反应</translation>
    </message>
    <message>
        <source>no yield</source>
        <translation>不让行</translation>
    </message>
    <message>
        <source>not seen</source>
        <translation>未观察到</translation>
    </message>
    <message>
        <source>oncoming</source>
        <translation>对向</translation>
    </message>
    <message>
        <source>open door</source>
        <translation>开门</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>overcast</source>
        <translation>阴</translation>
    </message>
    <message>
        <source>overtake</source>
        <translation>超车</translation>
    </message>
    <message>
        <source>park</source>
        <translation>停放</translation>
    </message>
    <message>
        <source>pet</source>
        <translation>PET</translation>
    </message>
    <message>
        <source>pickup</source>
        <translation>皮卡</translation>
    </message>
    <message>
        <source>place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>police</source>
        <translation>警车</translation>
    </message>
    <message>
        <source>pull out</source>
        <translation>驶出</translation>
    </message>
    <message>
        <source>pull over</source>
        <translation>靠边</translation>
    </message>
    <message>
        <source>rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>ramp</source>
        <translation>匝道</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>加减速度</translation>
    </message>
    <message>
        <source>reverse</source>
        <translation>倒车</translation>
    </message>
    <message>
        <source>run red</source>
        <translation>闯红灯</translation>
    </message>
    <message>
        <source>running adult from the far side</source>
        <translation>远侧奔跑的成年人</translation>
    </message>
    <message>
        <source>second action</source>
        <translation>第二个动作</translation>
    </message>
    <message>
        <source>semi</source>
        <translation>半挂车</translation>
    </message>
    <message>
        <source>side</source>
        <translation>侧别</translation>
    </message>
    <message>
        <source>slow</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>slower by</source>
        <translation>慢出</translation>
    </message>
    <message>
        <source>slower car</source>
        <translation>较慢的前车</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>spin</source>
        <translation>打转</translation>
    </message>
    <message>
        <source>stand</source>
        <translation>静止</translation>
    </message>
    <message>
        <source>start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>stationary car</source>
        <translation>静止的前车</translation>
    </message>
    <message>
        <source>stop and go</source>
        <translation>走走停停</translation>
    </message>
    <message>
        <source>stop distance</source>
        <translation>制动距离</translation>
    </message>
    <message>
        <source>sudden</source>
        <translation>突然</translation>
    </message>
    <message>
        <source>surface</source>
        <translation>路面</translation>
    </message>
    <message>
        <source>tailgate</source>
        <translation>紧跟</translation>
    </message>
    <message>
        <source>take turns</source>
        <translation>依次通行</translation>
    </message>
    <message>
        <source>the ego cannot do that here: {1}</source>
        <translation>自车在此处无法这样做：{1:t}</translation>
    </message>
    <message>
        <source>the junction has no such way</source>
        <translation>路口没有这样的通行路径</translation>
    </message>
    <message>
        <source>the lane is blocked</source>
        <translation>车道被阻挡</translation>
    </message>
    <message>
        <source>the leader brakes at 1 g</source>
        <translation>前车以 1 g 制动</translation>
    </message>
    <message>
        <source>the leader uncovers an obstacle</source>
        <translation>前车切出后露出障碍物</translation>
    </message>
    <message>
        <source>the request&apos;s &quot;{1}&quot; is out of place or out of range</source>
        <translation>请求中的“{1:t}”位置不当或超出范围</translation>
    </message>
    <message>
        <source>the road has no junction there</source>
        <translation>道路在该处没有路口</translation>
    </message>
    <message>
        <source>the road has no lane on that side</source>
        <translation>道路在该侧没有车道</translation>
    </message>
    <message>
        <source>the road has no oncoming lane</source>
        <translation>道路没有对向车道</translation>
    </message>
    <message>
        <source>the road has no such lane for the ego</source>
        <translation>道路没有适合自车的此类车道</translation>
    </message>
    <message>
        <source>the road is too short</source>
        <translation>道路太短</translation>
    </message>
    <message>
        <source>third action</source>
        <translation>第三个动作</translation>
    </message>
    <message>
        <source>to left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>to right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>towards</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>ttc</source>
        <translation>TTC</translation>
    </message>
    <message>
        <source>turn across an oncoming car</source>
        <translation>转弯穿越对向来车</translation>
    </message>
    <message>
        <source>turn left</source>
        <translation>左转</translation>
    </message>
    <message>
        <source>turn right</source>
        <translation>右转</translation>
    </message>
    <message>
        <source>weather</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>weave</source>
        <translation>蛇行</translation>
    </message>
    <message>
        <source>wet</source>
        <translation>潮湿</translation>
    </message>
    <message>
        <source>wrong way</source>
        <translation>逆行</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>zebra</source>
        <translation>斑马线</translation>
    </message>
    <message>
        <source>{1} for {2}</source>
        <translation>{2} 的{1:t}</translation>
    </message>
    <message>
        <source>{1} generated actor(s) were then left out, to make room for those that are locked or directed.</source>
        <translation>随后略去了 {1} 个生成的参与者，以便为已锁定或受指挥的参与者腾出空间。</translation>
    </message>
    <message>
        <source>{1} was left out, since another is where the log has it appear.</source>
        <translation>已略去 {1}，因为其在记录中出现的位置已有其他参与者。</translation>
    </message>
    <message>
        <source>Changed: {1} is {2}, and was {3}.</source>
        <translation>已更改：{1:t}现为 {2:t}，原为 {3:t}。</translation>
    </message>
    <message>
        <source>Taken out of the event&apos;s way: {1}.</source>
        <translation>为事件让路而移除：{1}。</translation>
    </message>
    <message>
        <source>Prompts are read as English, which &quot;{1}&quot; is not.</source>
        <translation>提示词按英语解读，而“{1}”不是英语。</translation>
    </message>
    <message>
        <source>Extending the road</source>
        <translation>正在延长道路</translation>
    </message>
    <message>
        <source>Extends a road by pulling on its end, and fills an area with traffic.</source>
        <translation>拖动道路末端以延长道路，并在区域内填充交通。</translation>
    </message>
    <message>
        <source>Generates a road and its actors from a prompt, or actors on a map, and extends roads, by latent diffusion.</source>
        <translation>通过潜空间扩散，根据提示词生成道路及参与者，或在地图上生成参与者，并延长道路。</translation>
    </message>
    <message>
        <source>Loading the vision models</source>
        <translation>正在加载视觉模型</translation>
    </message>
    <message>
        <source>Looking for road users</source>
        <translation>正在查找交通参与者</translation>
    </message>
    <message>
        <source>Looking for the road</source>
        <translation>正在查找道路</translation>
    </message>
    <message>
        <source>Makes a scenario from a dashcam photo, and shows it over the photo.</source>
        <translation>根据行车记录仪照片生成场景，并叠加显示在照片上。</translation>
    </message>
    <message>
        <source>No painted lane was found, so all lanes are the model&apos;s guess. The road in view is level.</source>
        <translation>未找到有标线的车道，因此所有车道均为模型推测。视野内的道路是平的。</translation>
    </message>
    <message>
        <source>No {1} was added, for lack of room.</source>
        <translation>因空间不足，未添加{1:t}。</translation>
    </message>
    <message>
        <source>Of the features of a road, only a median, turn lanes, a crest, cycle lanes and a zebra crossing can be asked for.</source>
        <translation>道路特征中只能指定中央分隔带、转向车道、坡顶、自行车道和斑马线。</translation>
    </message>
    <message>
        <source>Renders lanes and boxes through a camera, as control video for Wan and Cosmos.</source>
        <translation>通过相机渲染车道和包围盒，作为 Wan 和 Cosmos 的控制视频。</translation>
    </message>
    <message>
        <source>Seen in the photo: {1}.</source>
        <translation>照片中可见：{1}。</translation>
    </message>
    <message>
        <source>The camera is estimated to be {1} m above the road.</source>
        <translation>估计相机距路面 {1} m。</translation>
    </message>
    <message>
        <source>The camera&apos;s field of view is taken to be {1}°. Distances ahead are only as right as that.</source>
        <translation>相机视场角假定为 {1}°。前方距离的准确度取决于该值。</translation>
    </message>
    <message>
        <source>The ego&apos;s lane lies on the painted one. The other lanes are the model&apos;s guess, and the road in view is level.</source>
        <translation>自车车道与标线车道重合。其他车道为模型推测，视野内的道路是平的。</translation>
    </message>
    <message>
        <source>The prompt asks for a kind of place that this version cannot make. It makes straight roads, bends, T-junctions, crossroads, roundabouts, merges, exits and lane drops.</source>
        <translation>提示词要求的地点类型此版本无法生成。可生成直路、弯道、丁字路口、十字路口、环岛、汇入口、出口和车道缩减。</translation>
    </message>
    <message>
        <source>The prompt gives numbers, or names someone whom the photo does not show, so its event was laid out with actors of its own. The ego may start elsewhere than the camera.</source>
        <translation>提示词含有数值，或提到了照片中没有的对象，因此其事件使用了单独的参与者。自车的起点可能与相机位置不同。</translation>
    </message>
    <message>
        <source>The road is not all that the prompt asks for: from a photo, it is a level open road, a T-junction or a crossroads.</source>
        <translation>道路未完全符合提示词：由照片只能生成平坦的普通路段、丁字路口或十字路口。</translation>
    </message>
    <message>
        <source>Within {1} m of x = {2} m, y = {3} m, {4} actor(s) were then removed and {5} generated.</source>
        <translation>随后在 x = {2} m、y = {3} m 周围 {1} m 内移除了 {4} 个参与者，生成了 {5} 个。</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not a key of a camera</source>
        <translation>“{1}”不是相机的键</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; names no density or kind of road user; try &quot;heavy traffic with buses&quot;</source>
        <translation>“{1}”未提到密度或交通参与者类型；可试试“heavy traffic with buses”</translation>
    </message>
    <message>
        <source>a camera is between {1} and {2} m above the road, not {3}</source>
        <translation>相机距路面应在 {1} 到 {2} m 之间，而不是 {3}</translation>
    </message>
    <message>
        <source>a field of view is between {1} and {2} degrees, not {3}</source>
        <translation>视场角应在 {1} 到 {2} 度之间，而不是 {3}</translation>
    </message>
    <message>
        <source>a kept file has a character above U+00FF</source>
        <translation>内嵌文件含有大于 U+00FF 的字符</translation>
    </message>
    <message>
        <source>a point lies more than {1} m from the origin</source>
        <translation>有一个点距原点超过 {1} m</translation>
    </message>
    <message>
        <source>a rig is an array of 1 to {1} cameras</source>
        <translation>相机组应是包含 1 到 {1} 个相机的数组</translation>
    </message>
    <message>
        <source>a road is extended by up to {1} m at a time, not by {2}</source>
        <translation>道路每次最多延长 {1} m，而不是 {2}</translation>
    </message>
    <message>
        <source>a scenario is made from a photo or on a map, not both</source>
        <translation>场景只能由照片或地图之一生成</translation>
    </message>
    <message>
        <source>an area has a radius of up to {1} m, not {2}</source>
        <translation>区域半径最大为 {1} m，而不是 {2}</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>夹角</translation>
    </message>
    <message>
        <source>camera {1} is more than 1000 m from its actor</source>
        <translation>相机 {1} 距其参与者超过 1000 m</translation>
    </message>
    <message>
        <source>each camera needs a name of letters, digits, - and _, since it goes into a file&apos;s name</source>
        <translation>每个相机都需要由字母、数字、- 和 _ 组成的名称，因为它会用于文件名</translation>
    </message>
    <message>
        <source>every road of this map leads to another, so there is no end to extend</source>
        <translation>此地图的每条道路都与其他道路相连，没有可延长的末端</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>extension</source>
        <translation>延长</translation>
    </message>
    <message>
        <source>has no driving lane ahead of its camera</source>
        <translation>相机前方没有行车道</translation>
    </message>
    <message>
        <source>has {1} distortion coefficients, which no model of OpenCV has</source>
        <translation>有 {1} 个畸变系数，不符合 OpenCV 的任何模型</translation>
    </message>
    <message>
        <source>is for pictures of {1}×{2}, and this one has another shape, {3}×{4}</source>
        <translation>适用于 {1}×{2} 的图片，而此图片比例不同，为 {3}×{4}</translation>
    </message>
    <message>
        <source>is from an earlier version; `nearmiss train scene` trains it again</source>
        <translation>来自较早版本；可用 `nearmiss train scene` 重新训练</translation>
    </message>
    <message>
        <source>is no video, so it has no frame at {1} s</source>
        <translation>不是视频，因此没有 {1} s 处的帧</translation>
    </message>
    <message>
        <source>is not a JPEG, PNG or WebP picture, or is damaged</source>
        <translation>不是 JPEG、PNG 或 WebP 图片，或已损坏</translation>
    </message>
    <message>
        <source>is not a video that can be read; it may be damaged</source>
        <translation>不是可读取的视频；可能已损坏</translation>
    </message>
    <message>
        <source>is {1}×{2} pixels; a photo has at least {3} each way, and is at most {4} times as wide as it is high</source>
        <translation>为 {1}×{2} 像素；照片每边至少 {3} 像素，且宽度最多为高度的 {4} 倍</translation>
    </message>
    <message>
        <source>its focal length or centre does not fit a picture of {1}×{2}</source>
        <translation>其焦距或主点与 {1}×{2} 的图片不符</translation>
    </message>
    <message>
        <source>lane drop</source>
        <translation>车道缩减</translation>
    </message>
    <message>
        <source>median</source>
        <translation>中央分隔带</translation>
    </message>
    <message>
        <source>name a folder of .nearmiss files with photos: --set photos=FOLDER</source>
        <translation>请指定包含带照片的 .nearmiss 文件的文件夹：--set photos=FOLDER</translation>
    </message>
    <message>
        <source>none of the sampled roads passes under the camera; try another seed</source>
        <translation>采样的道路都不经过相机下方；请换一个种子</translation>
    </message>
    <message>
        <source>skewed</source>
        <translation>斜交</translation>
    </message>
    <message>
        <source>square</source>
        <translation>正交</translation>
    </message>
    <message>
        <source>staggered</source>
        <translation>错位</translation>
    </message>
    <message>
        <source>that would be more than {1} frames</source>
        <translation>这将超过 {1} 帧</translation>
    </message>
    <message>
        <source>the camera&apos;s actor never appears in the rollout</source>
        <translation>相机所在的参与者从未出现在仿真中</translation>
    </message>
    <message>
        <source>the fov of camera {1} is not between 1 and 170 degrees</source>
        <translation>相机 {1} 的视场角不在 1 到 170 度之间</translation>
    </message>
    <message>
        <source>the horizon lies between 0 and 0.95 of the way down the picture, not {1}</source>
        <translation>地平线应位于图片自上而下 0 到 0.95 之间，而不是 {1}</translation>
    </message>
    <message>
        <source>the photo&apos;s camera is impossible</source>
        <translation>照片的相机参数不合理</translation>
    </message>
    <message>
        <source>the scenario was not made from a photo</source>
        <translation>该场景不是由照片生成的</translation>
    </message>
    <message>
        <source>the scenario&apos;s photo is damaged</source>
        <translation>场景中的照片已损坏</translation>
    </message>
    <message>
        <source>the style bev has no camera, clips or frames; wan and cosmos do</source>
        <translation>bev 样式没有相机、片段或逐帧输出；wan 和 cosmos 才有</translation>
    </message>
    <message>
        <source>the style photo writes .png files</source>
        <translation>photo 样式输出 .png 文件</translation>
    </message>
    <message>
        <source>the style {1} writes .png and .mp4 files</source>
        <translation>{1} 样式输出 .png 和 .mp4 文件</translation>
    </message>
    <message>
        <source>the terms of camera {1} are not between -1 and 1</source>
        <translation>相机 {1} 的多项式系数不在 -1 到 1 之间</translation>
    </message>
    <message>
        <source>there is no driving lane in that area</source>
        <translation>该区域内没有行车道</translation>
    </message>
    <message>
        <source>there is no ego to fill in around; name the area&apos;s centre</source>
        <translation>没有自车可作为填充中心；请指定区域中心</translation>
    </message>
    <message>
        <source>this generator needs a photo</source>
        <translation>此生成器需要照片</translation>
    </message>
    <message>
        <source>turn lanes</source>
        <translation>转向车道</translation>
    </message>
    <message>
        <source>two cameras are called {1}</source>
        <translation>有两个相机都叫 {1}</translation>
    </message>
    <message>
        <source>{1} is there from {2} to {3} s, and a {4} {5} needs {6} to {7} s; simulate for longer, or choose another time</source>
        <translation>{1} 存在于 {2} 到 {3} s，而 {4}（{5}）需要 {6} 到 {7} s；请延长仿真或另选时间</translation>
    </message>
    <message>
        <source>{1}: holds no .nearmiss file with a photo</source>
        <translation>{1}：没有带照片的 .nearmiss 文件</translation>
    </message>
    <message>
        <source>{1}: no road was found in it; use a photo that looks along a road from a vehicle</source>
        <translation>{1}：其中未找到道路；请使用从车上沿道路方向拍摄的照片</translation>
    </message>
    <message>
        <source>--task {1}/{2}: tasks count from 0 to one less than their number</source>
        <translation>--task {1}/{2}：任务编号从 0 到任务数减一</translation>
    </message>
    <message>
        <source>&lt;{1}&gt; is not played: {2}.</source>
        <translation>未执行 &lt;{1}&gt;：{2}。</translation>
    </message>
    <message>
        <source>ACC with emergency braking</source>
        <translation>带紧急制动的 ACC</translation>
    </message>
    <message>
        <source>Argoverse 2 has no sizes, so each actor has the usual one of its type.</source>
        <translation>Argoverse 2 不含尺寸，因此每个参与者采用其类型的常见尺寸。</translation>
    </message>
    <message>
        <source>Drives the ego without reacting, by cruise control, as UN R157&apos;s careful driver, or by your own program.</source>
        <translation>以无反应、巡航控制、UN R157 谨慎驾驶员或您自己的程序驾驶主车。</translation>
    </message>
    <message>
        <source>Each two-way lanelet ({1}) is split into a half for each direction.</source>
        <translation>每个双向 lanelet（{1}）按方向分为两半。</translation>
    </message>
    <message>
        <source>Lanes that the road leaves by more than 10 cm: {1}. The worst places are {2}.</source>
        <translation>道路偏离超过 10 cm 的车道：{1}。偏差最大的位置为 {2}。</translation>
    </message>
    <message>
        <source>Lights run their usual durations. Where the turns from a lane have lights of their own, the lane has the one for going straight.</source>
        <translation>信号灯按常规时长运行。若某车道各转向有各自的信号灯，则该车道采用直行灯。</translation>
    </message>
    <message>
        <source>Looking for ideas</source>
        <translation>正在寻找思路</translation>
    </message>
    <message>
        <source>Only {1} of the {2} differ from each other. More --attempts may find more.</source>
        <translation>{2} 个中只有 {1} 个互不相同。增加 --attempts 可能找到更多。</translation>
    </message>
    <message>
        <source>OpenSCENARIO 1.0 for CARLA</source>
        <translation>用于 CARLA 的 OpenSCENARIO 1.0</translation>
    </message>
    <message>
        <source>OpenSCENARIO 1.0, exact replay</source>
        <translation>OpenSCENARIO 1.0，精确回放</translation>
    </message>
    <message>
        <source>OpenSCENARIO 1.1, exact replay</source>
        <translation>OpenSCENARIO 1.1，精确回放</translation>
    </message>
    <message>
        <source>OpenSCENARIO 1.1, test with a free ego</source>
        <translation>OpenSCENARIO 1.1，主车自由的测试</translation>
    </message>
    <message>
        <source>OpenSCENARIO 1.2, exact replay</source>
        <translation>OpenSCENARIO 1.2，精确回放</translation>
    </message>
    <message>
        <source>OpenSCENARIO 1.2, test with a free ego</source>
        <translation>OpenSCENARIO 1.2，主车自由的测试</translation>
    </message>
    <message>
        <source>OpenSCENARIO 1.3, exact replay</source>
        <translation>OpenSCENARIO 1.3，精确回放</translation>
    </message>
    <message>
        <source>OpenSCENARIO 1.3, test with a free ego</source>
        <translation>OpenSCENARIO 1.3，主车自由的测试</translation>
    </message>
    <message>
        <source>PET (s)</source>
        <translation>PET（s）</translation>
    </message>
    <message>
        <source>PROJ does not accept &quot;{1}&quot;</source>
        <translation>PROJ 不接受“{1}”</translation>
    </message>
    <message>
        <source>Reads CommonRoad 2018b and 2020a maps with their recorded traffic, and writes 2020a.</source>
        <translation>读取 CommonRoad 2018b 和 2020a 地图及其记录的交通，并写出 2020a。</translation>
    </message>
    <message>
        <source>Reads SUMO networks.</source>
        <translation>读取 SUMO 路网。</translation>
    </message>
    <message>
        <source>SUMO network</source>
        <translation>SUMO 路网</translation>
    </message>
    <message>
        <source>Searching</source>
        <translation>正在搜索</translation>
    </message>
    <message>
        <source>Slurm&apos;s tasks did {1} of {2}; their logs are in {3}, and the same command goes on</source>
        <translation>Slurm 任务完成了 {2} 个中的 {1} 个；日志位于 {3}，再次运行同一命令即可继续</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>正在扫描</translation>
    </message>
    <message>
        <source>TTC (s)</source>
        <translation>TTC（s）</translation>
    </message>
    <message>
        <source>The light {1} is none of the map&apos;s lights for vehicles, so it is not switched.</source>
        <translation>信号灯 {1} 不是地图中的车辆信号灯，因此不会切换。</translation>
    </message>
    <message>
        <source>The road is fitted to the map&apos;s lanes, with the usual markings. {1}% of their centres are kept within 10 cm.</source>
        <translation>道路按地图车道拟合，采用常规标线。{1}% 的车道中心线误差在 10 cm 以内。</translation>
    </message>
    <message>
        <source>The road is that of {1}.</source>
        <translation>道路来自 {1}。</translation>
    </message>
    <message>
        <source>There is no distribution.xosc: {1}.</source>
        <translation>没有 distribution.xosc：{1}。</translation>
    </message>
    <message>
        <source>There is no road, since no {1} is beside the tracks.</source>
        <translation>轨迹旁没有 {1}，因此没有道路。</translation>
    </message>
    <message>
        <source>These types are taken for cars: {1}.</source>
        <translation>以下类型被视为轿车：{1}。</translation>
    </message>
    <message>
        <source>This is variant {1} of {2}: {3}.</source>
        <translation>这是 {2} 个变体中的第 {1} 个：{3}。</translation>
    </message>
    <message>
        <source>Time 0 is the file&apos;s {1} s.</source>
        <translation>时间 0 对应文件中的 {1} s。</translation>
    </message>
    <message>
        <source>UN R157&apos;s careful driver</source>
        <translation>UN R157 谨慎驾驶员</translation>
    </message>
    <message>
        <source>Waiting for Slurm</source>
        <translation>正在等待 Slurm</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; in an expression is not a number</source>
        <translation>表达式中的“{1}”不是数字</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not ttc, pet or clearance</source>
        <translation>“{1}”不是 ttc、pet 或 clearance</translation>
    </message>
    <message>
        <source>a collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>a grid needs a step, as in 10:40:5</source>
        <translation>网格需要步长，如 10:40:5</translation>
    </message>
    <message>
        <source>a near miss</source>
        <translation>险情</translation>
    </message>
    <message>
        <source>a range is FROM:TO:STEP, rises, and has at most {1} values</source>
        <translation>范围格式为 起:止:步长，须递增且最多 {1} 个值</translation>
    </message>
    <message>
        <source>a test needs an actor called ego that is there from the start; rename one, or simulate first</source>
        <translation>测试需要一个从开始就存在、名为 ego 的参与者；请重命名一个，或先仿真</translation>
    </message>
    <message>
        <source>an ego that keeps its lane and its speed does not meet {1}</source>
        <translation>保持车道和速度的主车不会遇到 {1}</translation>
    </message>
    <message>
        <source>an expression cannot be read from &quot;{1}&quot; on</source>
        <translation>表达式从“{1}”起无法解析</translation>
    </message>
    <message>
        <source>an expression has at most {1} characters</source>
        <translation>表达式最多 {1} 个字符</translation>
    </message>
    <message>
        <source>an expression has no finite value</source>
        <translation>表达式没有有限值</translation>
    </message>
    <message>
        <source>avoids it</source>
        <translation>能避免</translation>
    </message>
    <message>
        <source>clearance (m)</source>
        <translation>间隙（m）</translation>
    </message>
    <message>
        <source>collides</source>
        <translation>发生碰撞</translation>
    </message>
    <message>
        <source>does not have 1 to {1} values</source>
        <translation>的取值个数不在 1 至 {1} 之间</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>fail</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>has &quot;{1}&quot; where a number belongs</source>
        <translation>在应为数字处出现“{1}”</translation>
    </message>
    <message>
        <source>has a shape that is not made of x,y pairs</source>
        <translation>的形状不是由 x,y 对组成</translation>
    </message>
    <message>
        <source>has a weight that is not above 0</source>
        <translation>的权重不大于 0</translation>
    </message>
    <message>
        <source>has more than the limit of {1} states, at ten a second</source>
        <translation>按每秒十个计，状态数超过上限 {1}</translation>
    </message>
    <message>
        <source>has no lat and lon in degrees</source>
        <translation>没有以度表示的 lat 和 lon</translation>
    </message>
    <message>
        <source>has no row that names the columns x and y; its first row could be &quot;{1}&quot;</source>
        <translation>没有标明 x 和 y 列的行；首行可以是“{1}”</translation>
    </message>
    <message>
        <source>has {1} variants, and the limit is {2}</source>
        <translation>有 {1} 个变体，上限为 {2}</translation>
    </message>
    <message>
        <source>has {1}=&quot;{2}&quot;, which is not a usable number</source>
        <translation>的 {1}=&quot;{2}&quot; 不是可用的数字</translation>
    </message>
    <message>
        <source>impact (m/s)</source>
        <translation>碰撞速度（m/s）</translation>
    </message>
    <message>
        <source>is a SUMO network, whose name has to end in .net.xml</source>
        <translation>是 SUMO 路网，文件名须以 .net.xml 结尾</translation>
    </message>
    <message>
        <source>is a catalog, and no scenario; open one that uses it</source>
        <translation>是目录而非场景；请打开使用它的场景</translation>
    </message>
    <message>
        <source>is cut off, or is damaged gzip</source>
        <translation>已被截断，或是损坏的 gzip</translation>
    </message>
    <message>
        <source>is in catalog entries that refer to each other without end</source>
        <translation>位于无限相互引用的目录条目中</translation>
    </message>
    <message>
        <source>is longer than the limit of {1} km</source>
        <translation>长度超过上限 {1} km</translation>
    </message>
    <message>
        <source>is not Lanelet2: its root element is &lt;{1}&gt;</source>
        <translation>不是 Lanelet2：根元素为 &lt;{1}&gt;</translation>
    </message>
    <message>
        <source>is not OpenSCENARIO: its root element is &lt;{1}&gt;</source>
        <translation>不是 OpenSCENARIO：根元素为 &lt;{1}&gt;</translation>
    </message>
    <message>
        <source>is not a SUMO network: its root element is &lt;{1}&gt;</source>
        <translation>不是 SUMO 路网：根元素为 &lt;{1}&gt;</translation>
    </message>
    <message>
        <source>is not between 0 and {1} m long</source>
        <translation>的长度不在 0 至 {1} m 之间</translation>
    </message>
    <message>
        <source>is not supported</source>
        <translation>不受支持</translation>
    </message>
    <message>
        <source>is past the limit of {1} elements from catalogs</source>
        <translation>超过目录元素上限 {1}</translation>
    </message>
    <message>
        <source>is past the limit of {1} elements, nested {2} deep</source>
        <translation>超过 {1} 个元素、{2} 层嵌套的上限</translation>
    </message>
    <message>
        <source>it answered with what is not a number</source>
        <translation>它的回答不是数字</translation>
    </message>
    <message>
        <source>it cannot be started: {1}</source>
        <translation>无法启动：{1}</translation>
    </message>
    <message>
        <source>it has no command; give one with --planner</source>
        <translation>没有命令；请用 --planner 指定</translation>
    </message>
    <message>
        <source>it needs values of 0 or more</source>
        <translation>取值须不小于 0</translation>
    </message>
    <message>
        <source>it wrote more than 1 MiB for one answer</source>
        <translation>单次回答超过 1 MiB</translation>
    </message>
    <message>
        <source>lane {1} of road {2} ends {3} m from the next</source>
        <translation>道路 {2} 的车道 {1} 末端距下一车道 {3} m</translation>
    </message>
    <message>
        <source>lane {1} of road {2} leads against the traffic</source>
        <translation>道路 {2} 的车道 {1} 通向逆行方向</translation>
    </message>
    <message>
        <source>leads in a circle</source>
        <translation>形成循环</translation>
    </message>
    <message>
        <source>names road {1}, which the map does not have</source>
        <translation>指定了地图中不存在的道路 {1}</translation>
    </message>
    <message>
        <source>names the map {1}, which is not there; put {2} beside the scenario</source>
        <translation>指定的地图 {1} 不存在；请将 {2} 放在场景旁</translation>
    </message>
    <message>
        <source>names {1} of the catalog {2}, which is in none of the catalogs&apos; folders</source>
        <translation>指定了目录 {2} 中的 {1}，但各目录文件夹中都没有</translation>
    </message>
    <message>
        <source>names {1}, which is no entity</source>
        <translation>指定的 {1} 不是实体</translation>
    </message>
    <message>
        <source>names {1}, which the file does not have</source>
        <translation>指定了文件中不存在的 {1}</translation>
    </message>
    <message>
        <source>nearest</source>
        <translation>最近者</translation>
    </message>
    <message>
        <source>needs a road, and the scenario has none</source>
        <translation>需要道路，但场景中没有</translation>
    </message>
    <message>
        <source>needs an order from 2 to 20, and that many more knots than control points, in rising order</source>
        <translation>的阶数须为 2 至 20，节点须递增且比控制点多出该阶数</translation>
    </message>
    <message>
        <source>needs one left and one right way</source>
        <translation>需要一条左边界和一条右边界</translation>
    </message>
    <message>
        <source>no actor that is not locked can reach the ego within {1} s; add one nearer to it</source>
        <translation>没有未锁定的参与者能在 {1} s 内到达主车；请在其附近添加一个</translation>
    </message>
    <message>
        <source>note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>nothing is varied</source>
        <translation>没有要变化的项</translation>
    </message>
    <message>
        <source>nothing that is varied is a parameter of a test export</source>
        <translation>变化的项都不是测试导出的参数</translation>
    </message>
    <message>
        <source>nothing was found; try another seed, or more traffic near the ego</source>
        <translation>未找到结果；请换一个随机种子，或在主车附近增加交通</translation>
    </message>
    <message>
        <source>only a scenario that was made from a prompt can move to another map</source>
        <translation>只有由提示词生成的场景才能换到另一张地图</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>repeats the name {1}</source>
        <translation>重复了名称 {1}</translation>
    </message>
    <message>
        <source>result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>road {1} ends inside its junction</source>
        <translation>道路 {1} 终止于路口内</translation>
    </message>
    <message>
        <source>road {1} has a gap or a kink</source>
        <translation>道路 {1} 有缺口或折角</translation>
    </message>
    <message>
        <source>sbatch refused the job: {1}</source>
        <translation>sbatch 拒绝了作业：{1}</translation>
    </message>
    <message>
        <source>search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>storyboard</source>
        <translation>故事板</translation>
    </message>
    <message>
        <source>the ego does not appear within {1} s</source>
        <translation>主车在 {1} s 内未出现</translation>
    </message>
    <message>
        <source>the ego starts in reverse, and planners drive forwards</source>
        <translation>主车以倒车开始，而规划器只向前行驶</translation>
    </message>
    <message>
        <source>the goal &quot;{1}&quot; is not near-miss, collision, or a range such as ttc=0.5:1</source>
        <translation>目标“{1}”不是 near-miss、collision 或 ttc=0.5:1 这样的范围</translation>
    </message>
    <message>
        <source>the grid has {1} variants, and the limit is {2}</source>
        <translation>网格有 {1} 个变体，上限为 {2}</translation>
    </message>
    <message>
        <source>the parameter ${1} is not declared</source>
        <translation>参数 ${1} 未声明</translation>
    </message>
    <message>
        <source>the planner failed at {1} s: {2}</source>
        <translation>规划器在 {1} s 时失败：{2}</translation>
    </message>
    <message>
        <source>the {1} could not be placed</source>
        <translation>无法放置{1}</translation>
    </message>
    <message>
        <source>there is no actor called ego for the planner to drive</source>
        <translation>没有名为 ego 的参与者可供规划器驾驶</translation>
    </message>
    <message>
        <source>there is no function {1} of {2} value(s)</source>
        <translation>没有带 {2} 个参数的函数 {1}</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of {1} MiB</source>
        <translation>解压后超过上限 {1} MiB</translation>
    </message>
    <message>
        <source>variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>your planner</source>
        <translation>您的规划器</translation>
    </message>
    <message>
        <source>{1} from {2} to {3}</source>
        <translation>{1} 为 {2} 至 {3}</translation>
    </message>
    <message>
        <source>{1} has no profile &quot;{2}&quot;; it has {3}</source>
        <translation>{1} 没有配置“{2}”；可用的有 {3}</translation>
    </message>
    <message>
        <source>{1} has no profiles</source>
        <translation>{1} 没有可选配置</translation>
    </message>
    <message>
        <source>{1} is added again after it was deleted, which is left out.</source>
        <translation>{1} 被删除后再次添加，该部分已省略。</translation>
    </message>
    <message>
        <source>{1} is never put anywhere, so it is left out.</source>
        <translation>{1} 从未被放置，因此已省略。</translation>
    </message>
    <message>
        <source>{1} is not where the rollout has it at {2} s</source>
        <translation>{1} 在 {2} s 时不在推演所示位置</translation>
    </message>
    <message>
        <source>{1} is varied twice</source>
        <translation>{1} 被变化了两次</translation>
    </message>
    <message>
        <source>{1} m from {2} at {3} s</source>
        <translation>{3} s 时距 {2} {1} m</translation>
    </message>
    <message>
        <source>{1} rollouts did not give {2}; try more --attempts, another --seed, or more traffic near the ego</source>
        <translation>{1} 次推演未得到{2}；请增加 --attempts、更换 --seed，或在主车附近增加交通</translation>
    </message>
    <message>
        <source>{1}: &lt;{2}&gt; {3}</source>
        <translation>{1}：&lt;{2}&gt; {3:t}</translation>
    </message>
    <message>
        <source>{1}: &quot;{2}&quot; is not a number such as 12.5</source>
        <translation>{1}：“{2}”不是 12.5 这样的数字</translation>
    </message>
    <message>
        <source>{1}: a range rises from 0 or more</source>
        <translation>{1}：范围须从 0 或更大的值递增</translation>
    </message>
    <message>
        <source>{1}: cannot be written</source>
        <translation>{1}：无法写入</translation>
    </message>
    <message>
        <source>Shows a scenario over its photo, and corrects the camera.</source>
        <translation>在照片上叠加显示场景，并校正相机。</translation>
    </message>
    <message>
        <source>A prompt cannot send anyone down the exit. A sketch can.</source>
        <translation>提示词无法让任何参与者驶入出口，草图可以。</translation>
    </message>
    <message>
        <source>Actors that the photo does not show are guessed. Every speed is assumed, and so is who is parked.</source>
        <translation>照片中未出现的参与者为推测所得。所有速度及是否停放均为假定。</translation>
    </message>
    <message>
        <source>Against a planner, the recording is replayed. Only those who follow the ego react to it.</source>
        <translation>使用规划器时将回放记录，只有跟随自车的参与者会作出反应。</translation>
    </message>
    <message>
        <source>Of the prompt for an area, only the density and the kinds of road user beside cars are used.</source>
        <translation>区域提示词中只采用密度以及轿车以外的参与者类型。</translation>
    </message>
    <message>
        <source>The ego starts at {1} km/h. A prompt such as &quot;we drive at 110 km/h&quot; changes that, and the traffic with it.</source>
        <translation>自车初速为 {1} km/h。“we drive at 110 km/h”之类的提示词可改变该速度，车流也随之改变。</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>正在计时</translation>
    </message>
    <message>
        <source>&quot;seconds&quot; is from 0.1 to {1}</source>
        <translation>“seconds”的范围是 0.1 到 {1}</translation>
    </message>
    <message>
        <source>camera {1} has terms, so its model has to be &quot;{2}&quot;</source>
        <translation>相机 {1} 含有多项式系数，因此其模型必须是“{2}”</translation>
    </message>
    <message>
        <source>has no frame at {1} s{2}</source>
        <translation>在 {1} s 处没有帧{2}</translation>
    </message>
    <message>
        <source>has {1} distortion coefficients, and a fisheye has 4</source>
        <translation>有 {1} 个畸变系数，而鱼眼镜头应有 4 个</translation>
    </message>
    <message>
        <source>is damaged: a denoiser cannot be {1} wide</source>
        <translation>已损坏：去噪器的宽度不能是 {1}</translation>
    </message>
    <message>
        <source>it answered &quot;{1}&quot;, and not a line such as {{2}}.{3}</source>
        <translation>它的回答是“{1}”，而不是形如 {{2}} 的一行。{3}</translation>
    </message>
    <message>
        <source>it did not answer within {1} s; does it flush its output?{2}</source>
        <translation>它未在 {1} s 内应答；是否刷新了输出？{2}</translation>
    </message>
    <message>
        <source>names lane {1}, which its road does not have there</source>
        <translation>指定了车道 {1}，但其道路在该处没有此车道</translation>
    </message>
    <message>
        <source>netconvert found no road</source>
        <translation>netconvert 未找到道路</translation>
    </message>
    <message>
        <source>sumo did not say how fast it was</source>
        <translation>sumo 未报告其速度</translation>
    </message>
    <message>
        <source>the map has room for 1 to {1} cars, not {2}</source>
        <translation>地图可容纳 1 到 {1} 辆车，而不是 {2} 辆</translation>
    </message>
    <message>
        <source>the rollouts did not run on the GPU</source>
        <translation>推演未在 GPU 上运行</translation>
    </message>
    <message>
        <source>the terms of camera {1} fold its picture back at {2} degrees from its axis</source>
        <translation>相机 {1} 的系数使图像在偏离光轴 {2} 度处折返</translation>
    </message>
    <message>
        <source>there has to be at least 1 prompt</source>
        <translation>至少需要 1 条提示词</translation>
    </message>
    <message>
        <source>{1} does not give {2}</source>
        <translation>{1} 未得到 {2}</translation>
    </message>
    <message>
        <source>{1} failed: {2}</source>
        <translation>{1} 失败：{2}</translation>
    </message>
    <message>
        <source>{1} is left from another render; remove it, or choose another name</source>
        <translation>{1} 是另一次渲染留下的；请删除它或另选名称</translation>
    </message>
    <message>
        <source>a batch has at most {1} actor-frames</source>
        <translation>一个批次最多 {1} 个参与者帧</translation>
    </message>
    <message>
        <source>a seed is a whole number</source>
        <translation>种子必须是整数</translation>
    </message>
    <message>
        <source>a trajectory has more than the limit of {1} points</source>
        <translation>某条轨迹的点数超过上限 {1}</translation>
    </message>
    <message>
        <source>has a lane id that is not a whole number</source>
        <translation>包含不是整数的车道 ID</translation>
    </message>
    <message>
        <source>it has no length</source>
        <translation>其长度无效</translation>
    </message>
    <message>
        <source>has an object with more than {1} keys</source>
        <translation>包含键数超过 {1} 的对象</translation>
    </message>
    <message>
        <source>two linked lanes are more than {1} km apart</source>
        <translation>两条相连车道相距超过 {1} km</translation>
    </message>
    <message>
        <source>&lt;{1}&gt; is left out: {2}.</source>
        <translation>已略去 &lt;{1}&gt;：{2:t}。</translation>
    </message>
    <message>
        <source>&lt;{1}&gt; is left out: {2}. The same holds at {3}.</source>
        <translation>已略去 &lt;{1}&gt;：{2:t}。以下位置同样如此：{3:t}。</translation>
    </message>
    <message>
        <source>A catalog cannot be read: {1}.</source>
        <translation>无法读取某个目录：{1:t}。</translation>
    </message>
    <message>
        <source>A lane change names a lane that the road does not have there, and goes to the road&apos;s edge or centre line instead: {1}.</source>
        <translation>变道指定的车道在道路该处不存在，因此改为驶向道路边缘或中心线：{1:t}。</translation>
    </message>
    <message>
        <source>A rate of {1} is not feasible on this road, whose grip allows {2}.</source>
        <translation>加减速度 {1} 在这条道路上不可行，其附着力只允许 {2}。</translation>
    </message>
    <message>
        <source>A speed is to change at a rate of 0, so it stays as it is: {1}.</source>
        <translation>速度的变化率为 0，因此速度保持不变：{1:t}。</translation>
    </message>
    <message>
        <source>A trajectory has a &lt;Timing&gt; but no times, and is followed at the entity&apos;s own speed: {1}.</source>
        <translation>轨迹有 &lt;Timing&gt; 但没有时间，因此按实体自身的速度跟随：{1:t}。</translation>
    </message>
    <message>
        <source>A trajectory with followingMode=&quot;follow&quot; is kept to exactly: {1}.</source>
        <translation>followingMode=&quot;follow&quot; 的轨迹会被严格跟随：{1:t}。</translation>
    </message>
    <message>
        <source>A trajectory&apos;s times are multiplied by its scale, and its offset is added. esmini divides and subtracts: {1}.</source>
        <translation>轨迹的时间会乘以其 scale，再加上其 offset。esmini 则是相除和相减：{1:t}。</translation>
    </message>
    <message>
        <source>A value is given for a parameter that is not declared: {1}.</source>
        <translation>为未声明的参数给出了值：{1}。</translation>
    </message>
    <message>
        <source>Also not read: {1}.</source>
        <translation>同样未读取：{1}。</translation>
    </message>
    <message>
        <source>An entity has no name, and is called &quot;unnamed&quot;: {1}.</source>
        <translation>某个实体没有名称，因此命名为“unnamed”：{1:t}。</translation>
    </message>
    <message>
        <source>Checking the earlier results</source>
        <translation>正在检查先前的结果</translation>
    </message>
    <message>
        <source>Each box is placed as if its rear axle were where it usually is.</source>
        <translation>放置各包围盒时，假定其后轴位于通常的位置。</translation>
    </message>
    <message>
        <source>Either measured, to smooth and correct it, or exact</source>
        <translation>measured（对运动进行平滑和校正）或 exact</translation>
    </message>
    <message>
        <source>Euro NCAP&apos;s &quot;{1}&quot; is not among the standard cases, which are {2}</source>
        <translation>Euro NCAP 的“{1}”不在标准工况之列；标准工况有 {2}</translation>
    </message>
    <message>
        <source>Faulty &lt;{1}&gt; elements were left out ({2}): {3}.</source>
        <translation>已略去有误的 &lt;{1}&gt; 元素（{2} 个）：{3:t}。</translation>
    </message>
    <message>
        <source>Frames a second, such as 25, if the times count frames</source>
        <translation>每秒帧数，例如 25（当时间以帧计时）</translation>
    </message>
    <message>
        <source>Gaps in these tracks are bridged: {1}.</source>
        <translation>已补全这些轨迹中的缺口：{1:t}。</translation>
    </message>
    <message>
        <source>It was read with the options {1}.</source>
        <translation>读取时使用了选项 {1}。</translation>
    </message>
    <message>
        <source>Its positions are in {1}.</source>
        <translation>其位置的单位为 {1}。</translation>
    </message>
    <message>
        <source>Lanelets without a speed limit ({1}) have the German one for their kind and location.</source>
        <translation>没有限速的 lanelet（{1}）按其类型和所在区域采用德国的限速。</translation>
    </message>
    <message>
        <source>Lanes whose speed limit the road does not keep: {1}. The first are at {2}.</source>
        <translation>道路未保留其限速的车道：{1}。最先几处位于 {2}。</translation>
    </message>
    <message>
        <source>Longitudes and latitudes are projected with {1}.</source>
        <translation>经纬度按 {1} 投影。</translation>
    </message>
    <message>
        <source>More elements are left out for faults at {1}.</source>
        <translation>还有元素因以下位置的错误而被略去：{1:t}。</translation>
    </message>
    <message>
        <source>No road leads to these waypoints, so they are left out: {1}.</source>
        <translation>没有道路通往这些路径点，因此将其略去：{1:t}。</translation>
    </message>
    <message>
        <source>Noise in these tracks is smoothed: {1}.</source>
        <translation>已平滑这些轨迹中的噪声：{1:t}。</translation>
    </message>
    <message>
        <source>Not read as the file means it: {1}.</source>
        <translation>未按文件原意读取：{1:t}。</translation>
    </message>
    <message>
        <source>Not read from the file: {1}.</source>
        <translation>未从文件读取：{1:t}。</translation>
    </message>
    <message>
        <source>One of m/s, km/h, mph, ft/s, cm/s and knots</source>
        <translation>m/s、km/h、mph、ft/s、cm/s、knots 之一</translation>
    </message>
    <message>
        <source>One of rad, deg, compass, rad-clockwise, deg-clockwise and compass-rad</source>
        <translation>rad、deg、compass、rad-clockwise、deg-clockwise、compass-rad 之一</translation>
    </message>
    <message>
        <source>One of s, ms, us and ns</source>
        <translation>s、ms、us、ns 之一</translation>
    </message>
    <message>
        <source>Only the rate and the types are read from {1}.</source>
        <translation>仅从 {1} 读取帧率和类型。</translation>
    </message>
    <message>
        <source>Persons are left out while they ride in a vehicle.</source>
        <translation>人员在乘车期间会被略去。</translation>
    </message>
    <message>
        <source>Rows that lie far off their track were left out: {1}.</source>
        <translation>已略去远离其轨迹的行：{1:t}。</translation>
    </message>
    <message>
        <source>Rows that were left out: {1}. The first is on {2}.</source>
        <translation>略去的行数：{1}。第一处在{2:t}。</translation>
    </message>
    <message>
        <source>Stop lines that the road lacks or moves by more than 3 m: {1}. The first are at {2}.</source>
        <translation>道路中缺失或偏移超过 3 m 的停止线：{1}。最先几处位于 {2}。</translation>
    </message>
    <message>
        <source>The column &quot;{1}&quot; is not used: it fits the motion in no unit.</source>
        <translation>未使用列“{1}”：无论采用哪种单位，它都与运动不符。</translation>
    </message>
    <message>
        <source>The column &quot;{1}&quot; is taken for frames, {2} a second.</source>
        <translation>列“{1}”被视为帧号，每秒 {2} 帧。</translation>
    </message>
    <message>
        <source>The column &quot;{1}&quot; is taken to be in {2}.</source>
        <translation>列“{1}”的单位假定为：{2:t}。</translation>
    </message>
    <message>
        <source>The column of headings, or none</source>
        <translation>朝向所在的列，或 none</translation>
    </message>
    <message>
        <source>The column of heights of the ground, or none</source>
        <translation>地面高程所在的列，或 none</translation>
    </message>
    <message>
        <source>The column of heights, or none</source>
        <translation>高度所在的列，或 none</translation>
    </message>
    <message>
        <source>The column of ids, or none for a single track</source>
        <translation>ID 所在的列；只有一条轨迹时填 none</translation>
    </message>
    <message>
        <source>The column of lengths, or none</source>
        <translation>长度所在的列，或 none</translation>
    </message>
    <message>
        <source>The column of speeds, or none</source>
        <translation>速度所在的列，或 none</translation>
    </message>
    <message>
        <source>The column of times or frames, by its name or number</source>
        <translation>时间或帧号所在的列，填列名或序号</translation>
    </message>
    <message>
        <source>The column of types, or none</source>
        <translation>类型所在的列，或 none</translation>
    </message>
    <message>
        <source>The column of widths, or none</source>
        <translation>宽度所在的列，或 none</translation>
    </message>
    <message>
        <source>The column of x, or of longitudes</source>
        <translation>x 或经度所在的列</translation>
    </message>
    <message>
        <source>The column of y, or of latitudes</source>
        <translation>y 或纬度所在的列</translation>
    </message>
    <message>
        <source>The columns, axes and reference point are taken for those of {1}.</source>
        <translation>列、坐标轴和参考点按 {1} 的约定处理。</translation>
    </message>
    <message>
        <source>The file gives no size for {1}, so a typical one is used.</source>
        <translation>文件未给出 {1} 的尺寸，因此采用典型尺寸。</translation>
    </message>
    <message>
        <source>The file has no tracks.</source>
        <translation>文件中没有轨迹。</translation>
    </message>
    <message>
        <source>The file has version {1}, and is read as one from 1.0 to 1.4.</source>
        <translation>文件版本为 {1}，将按 1.0 至 1.4 版读取。</translation>
    </message>
    <message>
        <source>The file of the road, such as town.xodr, or none</source>
        <translation>道路文件，例如 town.xodr，或 none</translation>
    </message>
    <message>
        <source>The headings of these tracks contradict their positions, and follow from those instead: {1}.</source>
        <translation>这些轨迹的朝向与位置矛盾，因此改由位置推算：{1:t}。</translation>
    </message>
    <message>
        <source>The headings of these tracks contradict their positions: {1}.</source>
        <translation>这些轨迹的朝向与位置矛盾：{1:t}。</translation>
    </message>
    <message>
        <source>The id of the track that is the ego</source>
        <translation>作为主车的轨迹的 ID</translation>
    </message>
    <message>
        <source>The manoeuvre of {1} needs more than the road&apos;s grip of {2} g, so it is followed only as far as that allows.</source>
        <translation>{1} 的动作超出了 {2} g 的路面附着力，因此只在附着力允许的范围内执行。</translation>
    </message>
    <message>
        <source>The map&apos;s coordinates are metres east and north of latitude {1}, longitude {2}.</source>
        <translation>地图坐标是从纬度 {1}、经度 {2} 起向东和向北的米数。</translation>
    </message>
    <message>
        <source>The map&apos;s coordinates are metres of UTM from easting {1}, northing {2}.</source>
        <translation>地图坐标是从东坐标 {1}、北坐标 {2} 起算的 UTM 米数。</translation>
    </message>
    <message>
        <source>The map&apos;s coordinates are metres of UTM from latitude {1}, longitude {2}.</source>
        <translation>地图坐标是从纬度 {1}、经度 {2} 起算的 UTM 米数。</translation>
    </message>
    <message>
        <source>The maxAcceleration or maxDeceleration of their &lt;Performance&gt; makes these change speed more slowly than an action asks for: {1}.</source>
        <translation>受其 &lt;Performance&gt; 的 maxAcceleration 或 maxDeceleration 限制，这些实体的变速慢于动作的要求：{1}。</translation>
    </message>
    <message>
        <source>The maxSpeed of their &lt;Performance&gt; keeps these below the speed that an action asks for: {1}.</source>
        <translation>受其 &lt;Performance&gt; 的 maxSpeed 限制，这些实体达不到动作要求的速度：{1}。</translation>
    </message>
    <message>
        <source>The origin of a Lanelet2 map, such as 49.0,8.4</source>
        <translation>Lanelet2 地图的原点，例如 49.0,8.4</translation>
    </message>
    <message>
        <source>The projection of a Lanelet2 map: utm or local</source>
        <translation>Lanelet2 地图的投影：utm 或 local</translation>
    </message>
    <message>
        <source>The prompt names none of the standard cases of {1}, so no value is from that protocol.</source>
        <translation>提示词未提到 {1} 的任何标准工况，因此没有数值取自该规程。</translation>
    </message>
    <message>
        <source>The rear axle of {1} is not at x = 0. Positions are taken as those of the rear axle, as in esmini.</source>
        <translation>{1} 的后轴不在 x = 0 处。与 esmini 一样，位置均视为后轴的位置。</translation>
    </message>
    <message>
        <source>The speeds of these tracks contradict their positions, and follow from those instead: {1}.</source>
        <translation>这些轨迹的速度与位置矛盾，因此改由位置推算：{1:t}。</translation>
    </message>
    <message>
        <source>The speeds of these tracks contradict their positions: {1}.</source>
        <translation>这些轨迹的速度与位置矛盾：{1:t}。</translation>
    </message>
    <message>
        <source>The types of these follow from their size and speed: {1}.</source>
        <translation>这些参与者的类型由其尺寸和速度推断：{1:t}。</translation>
    </message>
    <message>
        <source>There is no road.</source>
        <translation>没有道路。</translation>
    </message>
    <message>
        <source>These columns were not read: {1}.</source>
        <translation>未读取这些列：{1}。</translation>
    </message>
    <message>
        <source>These have no type, and are taken for cars: {1}.</source>
        <translation>这些参与者没有类型，视为轿车：{1:t}。</translation>
    </message>
    <message>
        <source>These have the usual size of their type: {1}.</source>
        <translation>这些参与者采用其类型的常见尺寸：{1:t}。</translation>
    </message>
    <message>
        <source>These ids go on somewhere else after a jump or a long gap, as new actors with #2, #3 and so on: {1}.</source>
        <translation>这些 ID 在跳变或长时间中断后于别处继续，成为带 #2、#3 等后缀的新参与者：{1:t}。</translation>
    </message>
    <message>
        <source>These parameters break their constraints, and are used as they are: {1}.</source>
        <translation>这些参数违反了其约束，仍按原值使用：{1}。</translation>
    </message>
    <message>
        <source>These positions lie past the end of their road or lane, and are put at that end: {1}.</source>
        <translation>这些位置超出了所在道路或车道的末端，因此放在该末端：{1:t}。</translation>
    </message>
    <message>
        <source>These positions lie past their route&apos;s last waypoint, further along its lane: {1}.</source>
        <translation>这些位置超出了其路线的最后一个路径点，沿该点所在车道继续向前：{1:t}。</translation>
    </message>
    <message>
        <source>These positions name a lane that the road does not have, and are put at its edge: {1}.</source>
        <translation>这些位置指定了道路上不存在的车道，因此放在道路边缘：{1:t}。</translation>
    </message>
    <message>
        <source>These properties are not read: {1}.</source>
        <translation>未读取这些属性：{1}。</translation>
    </message>
    <message>
        <source>These stand without a heading, and face along their lane: {1}.</source>
        <translation>这些参与者静止且没有朝向，因此朝向其车道方向：{1:t}。</translation>
    </message>
    <message>
        <source>These stand without a heading, and face along x since no lane or traffic is near: {1}.</source>
        <translation>这些参与者静止且没有朝向，附近又没有车道或车流，因此朝向 x 轴方向：{1:t}。</translation>
    </message>
    <message>
        <source>These stand without a heading, and face as the nearest traffic does: {1}.</source>
        <translation>这些参与者静止且没有朝向，因此与最近的车流同向：{1:t}。</translation>
    </message>
    <message>
        <source>These states of a light are not known, and count as off: {1}.</source>
        <translation>这些信号灯状态无法识别，视为关闭：{1}。</translation>
    </message>
    <message>
        <source>These stop at once where their lanes end: {1}.</source>
        <translation>这些实体在其车道尽头立即停止：{1}。</translation>
    </message>
    <message>
        <source>What x and y are of: centre, front, rear, rear-axle or corner</source>
        <translation>x 和 y 所指的点：centre、front、rear、rear-axle 或 corner</translation>
    </message>
    <message>
        <source>Where a lanelet has several ways on one side ({1}), they are joined end to end.</source>
        <translation>lanelet 的一侧有多条 way 时（{1}），将其首尾相连。</translation>
    </message>
    <message>
        <source>Where x and y are 0: a latitude and a longitude, as 49.0,8.4, or a UTM easting and northing</source>
        <translation>x 和 y 为 0 的位置：纬度和经度（如 49.0,8.4），或 UTM 东坐标和北坐标</translation>
    </message>
    <message>
        <source>Where y points: up as on a map, or down as in a picture</source>
        <translation>y 的指向：up（如地图）或 down（如图像）</translation>
    </message>
    <message>
        <source>Which one to open, if the file holds several</source>
        <translation>文件含有多段记录时，要打开哪一段</translation>
    </message>
    <message>
        <source>With no road to follow, these drive straight on, where esmini leaves them standing: {1}.</source>
        <translation>由于没有道路可循，这些实体继续直行，而 esmini 会让它们停在原地：{1}。</translation>
    </message>
    <message>
        <source>With no road to follow, these stop where their trajectories end, as in esmini: {1}.</source>
        <translation>由于没有道路可循，这些实体停在其轨迹终点，与 esmini 一致：{1}。</translation>
    </message>
    <message>
        <source>With no route through a junction, these take the straightest way, where another player may turn: {1}.</source>
        <translation>由于没有通过路口的路线，这些实体选择最直的路径，而其他播放器可能会转弯：{1}。</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; names none of the standard cases of {2}; name one, or say what happens</source>
        <translation>“{1}”未提到 {2} 的任何标准工况；请指定一个，或描述发生了什么</translation>
    </message>
    <message>
        <source>adult walking ahead</source>
        <translation>在前方行走的成年人</translation>
    </message>
    <message>
        <source>an impact location of {1} cannot be made; {2} is its mirror image</source>
        <translation>无法生成 {1} 的碰撞位置；{2} 是其镜像</translation>
    </message>
    <message>
        <source>and {1} more</source>
        <translation>以及另外 {1} 项</translation>
    </message>
    <message>
        <source>areas</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>arrow lights, which govern every turn from their lanes</source>
        <translation>箭头信号灯（改为控制其车道的所有转向）</translation>
    </message>
    <message>
        <source>cannot be used: {1}</source>
        <translation>无法使用：{1:t}</translation>
    </message>
    <message>
        <source>changes of speed limit within a lane section, which takes the limit at its middle</source>
        <translation>车道段内的限速变化（该段采用其中点处的限速）</translation>
    </message>
    <message>
        <source>contact with {1} at {2} s and {3} m/s</source>
        <translation>在 {2} s 时以 {3} m/s 与 {1} 接触</translation>
    </message>
    <message>
        <source>could not be opened again: {1}</source>
        <translation>将无法再次打开：{1:t}</translation>
    </message>
    <message>
        <source>crossings, walking areas and other edges that are not roads</source>
        <translation>人行横道、步行区及其他不是道路的边</translation>
    </message>
    <message>
        <source>crosswalks that do not lie across their road</source>
        <translation>未横跨所在道路的人行横道</translation>
    </message>
    <message>
        <source>cyclist from the far side</source>
        <translation>远侧的骑行者</translation>
    </message>
    <message>
        <source>degrees anticlockwise from x</source>
        <translation>度（自 x 轴起逆时针）</translation>
    </message>
    <message>
        <source>degrees clockwise from north</source>
        <translation>度（自正北起顺时针）</translation>
    </message>
    <message>
        <source>degrees clockwise from x</source>
        <translation>度（自 x 轴起顺时针）</translation>
    </message>
    <message>
        <source>geographic references with a further transformation</source>
        <translation>带有额外变换的地理参考</translation>
    </message>
    <message>
        <source>has a bound of one point</source>
        <translation>有一条边界只有一个点</translation>
    </message>
    <message>
        <source>has a side that is not from 0 to {1} m</source>
        <translation>有一条边的长度不在 0 到 {1} m 之间</translation>
    </message>
    <message>
        <source>has a state after the limit of {1} s</source>
        <translation>含有晚于上限 {1} s 的状态</translation>
    </message>
    <message>
        <source>has a width and a height but no length, as boxes in a picture have, so it is not known which point x and y give</source>
        <translation>像图像中的边界框一样有宽度和高度但没有长度，因此无法确定 x 和 y 指哪个点</translation>
    </message>
    <message>
        <source>has fx, and lacks cx or cy</source>
        <translation>有 fx，但缺少 cx 或 cy</translation>
    </message>
    <message>
        <source>has lanelets, but none that is a lane of a road</source>
        <translation>含有 lanelet，但没有一个是道路的车道</translation>
    </message>
    <message>
        <source>has more than the limit of {1} kinds of attribute</source>
        <translation>属性种类超过上限 {1}</translation>
    </message>
    <message>
        <source>has more than the limit of {1} obstacles</source>
        <translation>障碍物数量超过上限 {1}</translation>
    </message>
    <message>
        <source>has more than the limit of {1} tracks</source>
        <translation>轨迹数量超过上限 {1}</translation>
    </message>
    <message>
        <source>has more than {1} values</source>
        <translation>含有超过 {1} 个值</translation>
    </message>
    <message>
        <source>has no actors</source>
        <translation>没有参与者</translation>
    </message>
    <message>
        <source>has no camera_matrix, K or fx, nor KITTI&apos;s P2</source>
        <translation>没有 camera_matrix、K 或 fx，也没有 KITTI 的 P2</translation>
    </message>
    <message>
        <source>has no column &quot;{1}&quot; with values</source>
        <translation>没有含数值的列“{1}”</translation>
    </message>
    <message>
        <source>has no column &quot;{1}&quot;; it has {2}</source>
        <translation>没有列“{1}”；现有的列为 {2}</translation>
    </message>
    <message>
        <source>has no column of ids, which tracks need, among {1}; a path for one actor is opened as its sketch</source>
        <translation>在 {1} 中没有轨迹所需的 ID 列；单个参与者的路径请作为其草图打开</translation>
    </message>
    <message>
        <source>has no column of times or frames, which tracks need, among {1}; a path for one actor is opened as its sketch</source>
        <translation>在 {1} 中没有轨迹所需的时间或帧号列；单个参与者的路径请作为其草图打开</translation>
    </message>
    <message>
        <source>has no column that names recordings</source>
        <translation>没有标明所属记录的列</translation>
    </message>
    <message>
        <source>has no elementId</source>
        <translation>缺少 elementId</translation>
    </message>
    <message>
        <source>has no id</source>
        <translation>缺少 id</translation>
    </message>
    <message>
        <source>has no local_x and local_y, as the other nodes have</source>
        <translation>缺少其他节点都有的 local_x 和 local_y</translation>
    </message>
    <message>
        <source>has no points</source>
        <translation>没有点</translation>
    </message>
    <message>
        <source>has no row that names the columns x and y, as &quot;time,id,x,y&quot; does; line {1} has {2}</source>
        <translation>没有像“time,id,x,y”那样标明 x 和 y 列的行；第 {1} 行为 {2}</translation>
    </message>
    <message>
        <source>has no track &quot;{1}&quot;; it has {2}</source>
        <translation>没有轨迹“{1}”；现有轨迹为 {2:t}</translation>
    </message>
    <message>
        <source>has no usable position</source>
        <translation>没有可用的位置</translation>
    </message>
    <message>
        <source>has no vehicle or person with an id, x and y</source>
        <translation>没有带 id、x 和 y 的车辆或人员</translation>
    </message>
    <message>
        <source>has only local_x and local_y, to which an origin or a projection does not apply</source>
        <translation>只有 local_x 和 local_y，原点或投影对其不适用</translation>
    </message>
    <message>
        <source>has the id of another</source>
        <translation>与另一个元素的 ID 相同</translation>
    </message>
    <message>
        <source>has the id of another lane</source>
        <translation>与另一条车道的 ID 相同</translation>
    </message>
    <message>
        <source>has the id of another lane of its section</source>
        <translation>与同一车道段中另一条车道的 ID 相同</translation>
    </message>
    <message>
        <source>has the id of another road</source>
        <translation>与另一条道路的 ID 相同</translation>
    </message>
    <message>
        <source>has the speed limit &quot;{1}&quot;, which is not a speed above 0</source>
        <translation>的限速“{1}”不是大于 0 的速度</translation>
    </message>
    <message>
        <source>has the unit {1}, which is not m/s, km/h or mph</source>
        <translation>的单位 {1} 不是 m/s、km/h 或 mph</translation>
    </message>
    <message>
        <source>has ways with the role {1} that do not meet</source>
        <translation>中角色为 {1} 的 way 互不相接</translation>
    </message>
    <message>
        <source>has {1} cameras, such as {2} and {3}; keep only the one that took the photo</source>
        <translation>含有 {1} 个相机，例如 {2} 和 {3}；请只保留拍摄该照片的那个</translation>
    </message>
    <message>
        <source>holding lines at no light or sign</source>
        <translation>没有对应信号灯或标志的停止线</translation>
    </message>
    <message>
        <source>impossible curves under 1 mm long, which became lines</source>
        <translation>长度不足 1 mm 的不合理曲线（已改为直线）</translation>
    </message>
    <message>
        <source>in {1}: {2}</source>
        <translation>{1} 中：{2}</translation>
    </message>
    <message>
        <source>is in the draft format before OpenSCENARIO 1.0; convert it to 1.0 or later</source>
        <translation>是 OpenSCENARIO 1.0 之前的草案格式；请转换为 1.0 或更高版本</translation>
    </message>
    <message>
        <source>is nested more than {1} levels deep</source>
        <translation>嵌套超过 {1} 层</translation>
    </message>
    <message>
        <source>is not SUMO&apos;s floating car data: its root element is &lt;{1}&gt;</source>
        <translation>不是 SUMO 的浮动车数据：其根元素为 &lt;{1}&gt;</translation>
    </message>
    <message>
        <source>is not text in UTF-8, UTF-16 or Windows-1252; save it as UTF-8</source>
        <translation>不是 UTF-8、UTF-16 或 Windows-1252 编码的文本；请另存为 UTF-8</translation>
    </message>
    <message>
        <source>is too far from the origin</source>
        <translation>距原点过远</translation>
    </message>
    <message>
        <source>is too long</source>
        <translation>过长</translation>
    </message>
    <message>
        <source>its format has no options, so &quot;{1}&quot; does not apply</source>
        <translation>其格式没有选项，因此“{1}”不适用</translation>
    </message>
    <message>
        <source>its lens model is {1}, and only OpenCV&apos;s pinhole and fisheye models are read</source>
        <translation>其镜头模型为 {1}，而只能读取 OpenCV 的针孔和鱼眼模型</translation>
    </message>
    <message>
        <source>its positions are longitudes and latitudes, and its map has no geographic reference</source>
        <translation>其位置为经纬度，而其地图没有地理参考</translation>
    </message>
    <message>
        <source>its times span {1} s, and the limit is {2} s; they may not be in seconds</source>
        <translation>其时间跨度为 {1} s，上限为 {2} s；时间的单位可能不是秒</translation>
    </message>
    <message>
        <source>its traffic would move at {1} m/s, so the columns &quot;{2}&quot; and &quot;{3}&quot; are not in the units that they seem</source>
        <translation>其车流速度将达 {1} m/s，因此列“{2}”和“{3}”的实际单位与看上去的不同</translation>
    </message>
    <message>
        <source>its vehicles are too wide for the column &quot;{1}&quot; to be in metres</source>
        <translation>其车辆过宽，列“{1}”的单位不可能是米</translation>
    </message>
    <message>
        <source>its {1} has &quot;{2}&quot;, which is not a number</source>
        <translation>其 {1} 中的“{2}”不是数字</translation>
    </message>
    <message>
        <source>its {1} has {2} numbers in place of {3}</source>
        <translation>其 {1} 有 {2} 个数，而应为 {3} 个</translation>
    </message>
    <message>
        <source>joins {1} to {2}, and the map lacks one of them</source>
        <translation>连接 {1} 与 {2}，但地图缺少其中之一</translation>
    </message>
    <message>
        <source>junctions with the id of another, which were merged with it</source>
        <translation>与另一路口 ID 相同的路口（已与其合并）</translation>
    </message>
    <message>
        <source>lanelets of an unknown subtype, which became roads</source>
        <translation>subtype 未知的 lanelet（已改为道路）</translation>
    </message>
    <message>
        <source>lanelets that are not lanes</source>
        <translation>不是车道的 lanelet</translation>
    </message>
    <message>
        <source>lanelets that nobody may use</source>
        <translation>任何人都不得使用的 lanelet</translation>
    </message>
    <message>
        <source>lanelets with several lights, which take one of them</source>
        <translation>有多个信号灯的 lanelet（只采用其中一个）</translation>
    </message>
    <message>
        <source>lanelets with several speed limits, which take the first</source>
        <translation>有多个限速的 lanelet（只采用第一个）</translation>
    </message>
    <message>
        <source>lanes for trains, ships and the like</source>
        <translation>供列车、船舶等使用的车道</translation>
    </message>
    <message>
        <source>lanes in junctions that join no lanes that are read</source>
        <translation>路口内未连接任何已读取车道的车道</translation>
    </message>
    <message>
        <source>lanes of other types, which became verge</source>
        <translation>其他类型的车道（已改为路侧带）</translation>
    </message>
    <message>
        <source>lies far from its road</source>
        <translation>远离其所属道路</translation>
    </message>
    <message>
        <source>lights that govern no lane</source>
        <translation>不控制任何车道的信号灯</translation>
    </message>
    <message>
        <source>line {1}: has a key that is not a name</source>
        <translation>第 {1} 行：含有不是名称的键</translation>
    </message>
    <message>
        <source>line {1}: is cut off or is not YAML or JSON ({2})</source>
        <translation>第 {1} 行：被截断或不是 YAML 或 JSON（{2}）</translation>
    </message>
    <message>
        <source>line {1}: it is cut off</source>
        <translation>第 {1} 行：该行被截断</translation>
    </message>
    <message>
        <source>line {1}: it is of another recording</source>
        <translation>第 {1} 行：该行属于另一段记录</translation>
    </message>
    <message>
        <source>moves a trailer that is connected</source>
        <translation>移动了已连接的挂车</translation>
    </message>
    <message>
        <source>names a position that no road leads to</source>
        <translation>指定了没有道路可达的位置</translation>
    </message>
    <message>
        <source>names a signal that the map lacks</source>
        <translation>指定了地图中不存在的信号</translation>
    </message>
    <message>
        <source>names {1}, which has no position</source>
        <translation>指定的 {1} 没有位置</translation>
    </message>
    <message>
        <source>names {1}, which is no {2}</source>
        <translation>指定的 {1} 不是 {2}</translation>
    </message>
    <message>
        <source>names {1}, which is not declared</source>
        <translation>指定的 {1} 未声明</translation>
    </message>
    <message>
        <source>needs a &lt;TrailerHitch&gt; on the vehicle and a &lt;TrailerCoupler&gt; on the trailer</source>
        <translation>需要车辆上有 &lt;TrailerHitch&gt;，挂车上有 &lt;TrailerCoupler&gt;</translation>
    </message>
    <message>
        <source>obstacles of other types, which became cars or buses</source>
        <translation>其他类型的障碍物（已改为轿车或公交车）</translation>
    </message>
    <message>
        <source>obstacles that appear with their trajectory, which begins long after their initial state</source>
        <translation>轨迹远晚于初始状态才开始的障碍物（随轨迹一同出现）</translation>
    </message>
    <message>
        <source>occupancy sets, whose obstacles have a first state only</source>
        <translation>占用集（其障碍物只有初始状态）</translation>
    </message>
    <message>
        <source>one of its recordings has to be chosen; the column &quot;{1}&quot; has {2}</source>
        <translation>必须选择其中一段记录；列“{1}”中有 {2}</translation>
    </message>
    <message>
        <source>puts no entity anywhere: {1}</source>
        <translation>未放置任何实体：{1:t}</translation>
    </message>
    <message>
        <source>radians anticlockwise from x</source>
        <translation>弧度（自 x 轴起逆时针）</translation>
    </message>
    <message>
        <source>radians clockwise from north</source>
        <translation>弧度（自正北起顺时针）</translation>
    </message>
    <message>
        <source>radians clockwise from x</source>
        <translation>弧度（自 x 轴起顺时针）</translation>
    </message>
    <message>
        <source>references to signals that are not read</source>
        <translation>对未读取信号的引用</translation>
    </message>
    <message>
        <source>reserved lanes, which all traffic drives</source>
        <translation>专用车道（改为所有车辆均可行驶）</translation>
    </message>
    <message>
        <source>road boundaries that are not straight</source>
        <translation>不是直线的道路边界</translation>
    </message>
    <message>
        <source>road marks that are drawn as another kind</source>
        <translation>按另一种类型绘制的道路标线</translation>
    </message>
    <message>
        <source>road {1}</source>
        <translation>道路 {1}</translation>
    </message>
    <message>
        <source>roads that are as long as their curves, and not as they say</source>
        <translation>长度取自其曲线而非声明值的道路</translation>
    </message>
    <message>
        <source>rules of other kinds</source>
        <translation>其他类型的规则</translation>
    </message>
    <message>
        <source>rules that no lane refers to</source>
        <translation>未被任何车道引用的规则</translation>
    </message>
    <message>
        <source>shapes that became the box around them</source>
        <translation>已改为其包围盒的形状</translation>
    </message>
    <message>
        <source>signal programs that a later one replaces</source>
        <translation>被后续方案取代的信号配时方案</translation>
    </message>
    <message>
        <source>signals that face no lane</source>
        <translation>不朝向任何车道的信号</translation>
    </message>
    <message>
        <source>signs other than speed limits, stop and give way</source>
        <translation>限速、停车和让行以外的标志</translation>
    </message>
    <message>
        <source>speed limits of an unknown value</source>
        <translation>数值未知的限速</translation>
    </message>
    <message>
        <source>that needs a new road, on which {1} could not stay; unlock it and remove its direction, or write a new prompt</source>
        <translation>这需要一条新道路，而 {1} 无法保留在上面；请将其解锁并清除其指令，或编写新的提示词</translation>
    </message>
    <message>
        <source>the catalogs&apos; folders have more than {1} files</source>
        <translation>各目录文件夹中的文件超过 {1} 个</translation>
    </message>
    <message>
        <source>the column &quot;{1}&quot; counts frames, and nothing says how many make a second</source>
        <translation>列“{1}”以帧计数，但未说明每秒有多少帧</translation>
    </message>
    <message>
        <source>the column &quot;{1}&quot; is not in radians, and nothing moves to show where its angles start</source>
        <translation>列“{1}”不是弧度，且没有任何运动可用于判断其角度的起始方向</translation>
    </message>
    <message>
        <source>the column &quot;{1}&quot; is {2} times the speed at which the positions move, so a unit is not what it seems</source>
        <translation>列“{1}”是位置移动速度的 {2} 倍，因此某个单位与看上去的不同</translation>
    </message>
    <message>
        <source>the column &quot;{1}&quot; may count frames or parts of a second: in seconds, the traffic would move at only {2} m/s</source>
        <translation>列“{1}”可能以帧或小于秒的单位计数：若按秒计，车流速度将只有 {2} m/s</translation>
    </message>
    <message>
        <source>the columns &quot;{1}&quot; and &quot;{2}&quot; look like degrees of longitude and latitude, not metres</source>
        <translation>列“{1}”和“{2}”看起来是经纬度，而不是米</translation>
    </message>
    <message>
        <source>the ego appears later, and ScenarioRunner has it there from the start</source>
        <translation>主车稍后才出现，而 ScenarioRunner 会让它从一开始就存在</translation>
    </message>
    <message>
        <source>the ego did not reach {1}: it came no nearer than {2} m</source>
        <translation>主车未到达 {1}：最近距离为 {2} m</translation>
    </message>
    <message>
        <source>the ego was driven by a program, whose command is never saved; give it again in the Test panel, or choose another driver</source>
        <translation>主车曾由某个程序驾驶，而其命令从不保存；请在“测试”面板中重新输入，或选择其他驱动方式</translation>
    </message>
    <message>
        <source>the first {1} s are cut off, since CommonRoad starts when the ego appears</source>
        <translation>前 {1} s 被截去，因为 CommonRoad 从主车出现时开始</translation>
    </message>
    <message>
        <source>the id &quot;{1}&quot; is empty or another&apos;s without its outer spaces; rename the actor</source>
        <translation>ID“{1}”去掉首尾空格后为空或与其他 ID 相同；请重命名该参与者</translation>
    </message>
    <message>
        <source>the option {1} is &quot;{2}&quot;, which is none of {3}</source>
        <translation>选项 {1} 为“{2}”，不是 {3} 之一</translation>
    </message>
    <message>
        <source>the option {1} is for the file of the option map</source>
        <translation>选项 {1} 用于选项 map 所指的文件</translation>
    </message>
    <message>
        <source>the options rate and time-unit exclude each other</source>
        <translation>选项 rate 和 time-unit 不能同时使用</translation>
    </message>
    <message>
        <source>the origin &quot;{1}&quot; is not two numbers such as 49.0,8.4</source>
        <translation>原点“{1}”不是形如 49.0,8.4 的两个数字</translation>
    </message>
    <message>
        <source>the origin is neither a latitude and a longitude, nor a UTM easting and northing near the map</source>
        <translation>原点既不是纬度和经度，也不是地图附近的 UTM 东坐标和北坐标</translation>
    </message>
    <message>
        <source>the projection &quot;{1}&quot; is not utm or local</source>
        <translation>投影“{1}”不是 utm 或 local</translation>
    </message>
    <message>
        <source>the rate &quot;{1}&quot; is not a number such as 25</source>
        <translation>帧率“{1}”不是形如 25 的数字</translation>
    </message>
    <message>
        <source>the results of an interrupted run no longer came out the same</source>
        <translation>被中断的那次运行的结果已无法复现</translation>
    </message>
    <message>
        <source>the road&apos;s header has an offset, which players add to every position</source>
        <translation>道路的 header 含有 offset，播放器会将其加到每个位置上</translation>
    </message>
    <message>
        <source>the unit of the column &quot;{1}&quot; is not known</source>
        <translation>列“{1}”的单位未知</translation>
    </message>
    <message>
        <source>there are more than the limit of {1} actors</source>
        <translation>参与者数量超过上限 {1}</translation>
    </message>
    <message>
        <source>turns whose light has no program, and is left out</source>
        <translation>信号灯没有配时方案的转向（已略去该灯）</translation>
    </message>
    <message>
        <source>two-way lanelets that are used one way</source>
        <translation>按单向使用的双向 lanelet</translation>
    </message>
    <message>
        <source>uncertain values, which were taken at their middle</source>
        <translation>不确定的值（已取其中间值）</translation>
    </message>
    <message>
        <source>unknown values, which were passed over</source>
        <translation>未知的值（已忽略）</translation>
    </message>
    <message>
        <source>utm, as the Lanelet2 library has it, or local, for true metres east and north</source>
        <translation>utm（与 Lanelet2 库一致），或 local（向东和向北的真实米数）</translation>
    </message>
    <message>
        <source>would be larger than the {1} MB that can be opened again; shorten it or remove actors</source>
        <translation>将超过可再次打开的上限 {1} MB；请缩短场景或移除参与者</translation>
    </message>
    <message>
        <source>would make a vehicle pull itself</source>
        <translation>会使车辆牵引自身</translation>
    </message>
    <message>
        <source>{1} accelerates at more than the road&apos;s grip of {2} g</source>
        <translation>{1} 的加速度超过 {2} g 的路面附着力</translation>
    </message>
    <message>
        <source>{1} and {2} are not a longitude and a latitude</source>
        <translation>{1} 和 {2} 不是经度和纬度</translation>
    </message>
    <message>
        <source>{1} and {2} more</source>
        <translation>{1} 以及另外 {2} 项</translation>
    </message>
    <message>
        <source>{1} at {2} s</source>
        <translation>{1:t}，于 {2} s</translation>
    </message>
    <message>
        <source>{1} has no option &quot;{2}&quot;; it has {3}</source>
        <translation>{1:t} 没有选项“{2}”；可用的有 {3}</translation>
    </message>
    <message>
        <source>{1} is not in the cache {2}, and could not be downloaded from Hugging Face ({3}); without a network, set {4} to a folder that holds its {5}</source>
        <translation>{1} 不在缓存 {2} 中，也无法从 Hugging Face 下载（{3}）；没有网络时，请将 {4} 设为含有 {5} 的文件夹</translation>
    </message>
    <message>
        <source>{1} is the ego, since it has the property type=ego_vehicle.</source>
        <translation>{1} 是主车，因为它具有属性 type=ego_vehicle。</translation>
    </message>
    <message>
        <source>{1} is too far from the origin for CARLA&apos;s 32-bit coordinates</source>
        <translation>对 CARLA 的 32 位坐标而言，{1} 距原点过远</translation>
    </message>
    <message>
        <source>{1} of {2} results are from an earlier run of this command</source>
        <translation>{2} 个结果中有 {1} 个来自此命令先前的运行</translation>
    </message>
    <message>
        <source>{1} was not read: {2}.</source>
        <translation>未读取 {1}：{2:t}。</translation>
    </message>
    <message>
        <source>{1} would be laid out anew, and lose the direction that you gave it; remove that first</source>
        <translation>{1} 将被重新布置，并失去您给它的指令；请先清除该指令</translation>
    </message>
    <message>
        <source>{1}, and so have {2} other rows</source>
        <translation>{1:t}，另有 {2} 行也是如此</translation>
    </message>
    <message>
        <source>{1}: is an input, and the output would not hold all that it does; choose another name</source>
        <translation>{1}：是输入文件，而输出无法包含其全部内容；请换一个名称</translation>
    </message>
    <message>
        <source>{1}: its format has no options</source>
        <translation>{1}：其格式没有选项</translation>
    </message>
    <message>
        <source>{1}: the planner has changed during the run; start again, so that all results are of one planner</source>
        <translation>{1}：规划器在运行期间发生了变化；请重新开始，使所有结果都来自同一个规划器</translation>
    </message>
    <message>
        <source>{1}: {2}, not {3}</source>
        <translation>{1:t}：{2:t}，而不是 {3:t}</translation>
    </message>
    <message>
        <source>{1}=&quot;{2}&quot; of &lt;{3}&gt; is not read: {4}.</source>
        <translation>未读取 &lt;{3}&gt; 的 {1}=&quot;{2}&quot;：{4:t}。</translation>
    </message>
    <message>
        <source>A trajectory&apos;s relative times do not begin at 0, so its entity waits at the first vertex. esmini sets off at once: {1}.</source>
        <translation>轨迹的相对时间不从 0 开始，因此其实体在第一个顶点等待。esmini 会立即出发：{1}。</translation>
    </message>
    <message>
        <source>By their headings, these drive in reverse all the way: {1}.</source>
        <translation>按其航向，这些参与者全程都在倒车：{1}。</translation>
    </message>
    <message>
        <source>Headings that flip by half a turn were turned back: {1}.</source>
        <translation>翻转半圈的航向已转回：{1}。</translation>
    </message>
    <message>
        <source>Links to lanes that the map lacks lead nowhere ({1}): {2}.</source>
        <translation>指向地图中不存在的车道的连接不通向任何地方（{1}）：{2:t}。</translation>
    </message>
    <message>
        <source>One of m, ft, cm, mm, km, in, and deg for longitude and latitude</source>
        <translation>m、ft、cm、mm、km、in 之一，经纬度用 deg</translation>
    </message>
    <message>
        <source>The file gives no unit for x and y, so they are taken for metres.</source>
        <translation>文件未给出 x 和 y 的单位，因此按米处理。</translation>
    </message>
    <message>
        <source>The map {1} is not there, so the scenario is played without a road.</source>
        <translation>地图 {1} 不存在，因此场景在没有道路的情况下播放。</translation>
    </message>
    <message>
        <source>The y axis is taken to point up, as on a map. If it points down, as in CARLA or a picture, left and right are swapped.</source>
        <translation>假定 y 轴像地图一样朝上。如果它像 CARLA 或图片中那样朝下，则左右互换。</translation>
    </message>
    <message>
        <source>These approach a speed that changes meanwhile, and take the time that its first value needs. esmini works the time out anew: {1}.</source>
        <translation>这些参与者趋近一个同时在变化的速度，所用时间按其初始值计算。esmini 会重新计算时间：{1}。</translation>
    </message>
    <message>
        <source>These change their size, and have the median one: {1}.</source>
        <translation>这些参与者的尺寸有变化，取其中位数：{1}。</translation>
    </message>
    <message>
        <source>These change their type, and have the one of most rows: {1}.</source>
        <translation>这些参与者的类型有变化，取行数最多的类型：{1}。</translation>
    </message>
    <message>
        <source>These go round their closed trajectories again, which esmini does not: {1}.</source>
        <translation>这些参与者会再次沿闭合轨迹绕行，而 esmini 不会：{1}。</translation>
    </message>
    <message>
        <source>These types are told by one of their words: {1}.</source>
        <translation>这些类型按其名称中的一个词识别：{1}。</translation>
    </message>
    <message>
        <source>driving lanes without a width, which nobody drives</source>
        <translation>没有宽度、无人行驶的行车道</translation>
    </message>
    <message>
        <source>from lane {1} of road {2}</source>
        <translation>来自道路 {2} 的车道 {1}</translation>
    </message>
    <message>
        <source>its pedestrians would walk at {1} m/s</source>
        <translation>其中的行人将以 {1} m/s 行走</translation>
    </message>
    <message>
        <source>its shortest car would be {1} m long</source>
        <translation>其中最短的轿车将长 {1} m</translation>
    </message>
    <message>
        <source>its tracks climb more steeply than any road, so the column &quot;{1}&quot; may not be their height</source>
        <translation>其轨迹的坡度超过任何道路，因此“{1}”列可能不是高度</translation>
    </message>
    <message>
        <source>its vehicles would drive at {1} m/s</source>
        <translation>其中的车辆将以 {1} m/s 行驶</translation>
    </message>
    <message>
        <source>lanes under the wrong side, which lie where their ids say</source>
        <translation>列在错误一侧的车道，其位置以 ID 为准</translation>
    </message>
    <message>
        <source>no two rows have the same value in the column &quot;{1}&quot;, so it does not name tracks</source>
        <translation>“{1}”列中没有两行的值相同，因此它不是轨迹的标识</translation>
    </message>
    <message>
        <source>roads whose curves do not meet, so that their lanes jump</source>
        <translation>曲线互不衔接、车道因而跳变的道路</translation>
    </message>
    <message>
        <source>the column &quot;{1}&quot; is in feet</source>
        <translation>“{1}”列的单位是英尺</translation>
    </message>
    <message>
        <source>the column &quot;{1}&quot; turns against the motion, so either it counts clockwise or the y axis points down</source>
        <translation>“{1}”列的转向与运动相反，因此它要么按顺时针计，要么 y 轴朝下</translation>
    </message>
    <message>
        <source>the columns &quot;{1}&quot; and &quot;{2}&quot; have different units</source>
        <translation>“{1}”列和“{2}”列的单位不同</translation>
    </message>
    <message>
        <source>the ego is off its route at {1} s</source>
        <translation>主车在 {1} s 时偏离了路线</translation>
    </message>
    <message>
        <source>the ego was not in position when {1} acted, at {2} s</source>
        <translation>{1} 在 {2} s 动作时，主车未就位</translation>
    </message>
    <message>
        <source>the results in {1} no longer come out the same, so they may be of two planners; delete that folder to start afresh</source>
        <translation>{1} 中的结果已无法复现，可能来自两个规划器；请删除该文件夹以重新开始</translation>
    </message>
    <message>
        <source>the rollout ends before {1} has acted</source>
        <translation>推演在 {1} 动作之前就已结束</translation>
    </message>
    <message>
        <source>where the map ends, the ego is {1} s from a contact with {2}</source>
        <translation>在地图尽头，主车距与 {2} 接触还有 {1} s</translation>
    </message>
    <message>
        <source>{1} of {2} vehicles are off the road, so the tracks and the map may not have the same origin, unit or y axis.</source>
        <translation>{2} 辆车中有 {1} 辆不在道路上，因此轨迹与地图的原点、单位或 y 轴可能不一致。</translation>
    </message>
    <message>
        <source>{1}, so the columns &quot;{2}&quot; and &quot;{3}&quot; may not be in metres</source>
        <translation>{1:t}，因此“{2}”列和“{3}”列的单位可能不是米</translation>
    </message>
    <message>
        <source>none of its longitudes and latitudes can be projected</source>
        <translation>其经纬度均无法投影</translation>
    </message>
    <message>
        <source>{1} row(s) were left out, since their longitude and latitude cannot be projected.</source>
        <translation>已略去 {1} 行，因为其经纬度无法投影。</translation>
    </message>
    <message>
        <source>({1}, {2}) from {3}</source>
        <translation>相对于 {3} 的 ({1}, {2})</translation>
    </message>
    <message>
        <source>A Nearmiss rollout for CARLA&apos;s ScenarioRunner.</source>
        <translation>供 CARLA ScenarioRunner 使用的 Nearmiss 推演。</translation>
    </message>
    <message>
        <source>An &lt;Orientation&gt; after an &lt;InRoutePosition&gt; counts, though esmini ignores it: {1}.</source>
        <translation>&lt;InRoutePosition&gt; 之后的 &lt;Orientation&gt; 会生效，但 esmini 会忽略它：{1:t}。</translation>
    </message>
    <message>
        <source>Exact replay of a Nearmiss rollout.</source>
        <translation>Nearmiss 推演的精确回放。</translation>
    </message>
    <message>
        <source>Lays out the event of a prompt or a standard case on a road, and writes it as a story.</source>
        <translation>在道路上布置提示词或标准工况中的事件，并将其写成故事。</translation>
    </message>
    <message>
        <source>OpenSCENARIO 1.{1} has no single element for &quot;{2}&quot; with this {3}</source>
        <translation>OpenSCENARIO 1.{1} 没有单个元素能表示带有此项的“{2}”：{3:t}</translation>
    </message>
    <message>
        <source>OpenSCENARIO as it was opened, with the edits</source>
        <translation>OpenSCENARIO，保持打开时的原样并包含修改</translation>
    </message>
    <message>
        <source>Opens ASAM OpenSCENARIO 1.0 to 1.4 as a story, and writes it as it came, as an exact replay or as a test.</source>
        <translation>将 ASAM OpenSCENARIO 1.0 至 1.4 作为故事打开，并按原样、精确回放或测试的形式写出。</translation>
    </message>
    <message>
        <source>Searches for near misses and collisions, and sweeps a scenario&apos;s parameters.</source>
        <translation>搜索险情和碰撞，并扫描场景的参数。</translation>
    </message>
    <message>
        <source>Shows and edits the events, parameters and criteria as sentences.</source>
        <translation>以语句形式显示和编辑事件、参数和准则。</translation>
    </message>
    <message>
        <source>Test made of a Nearmiss story: the ego is left to the system under test.</source>
        <translation>由 Nearmiss 故事生成的测试：主车交由被测系统控制。</translation>
    </message>
    <message>
        <source>The criteria in the file&apos;s comment cannot be read: {1}.</source>
        <translation>无法读取文件注释中的准则：{1:t}。</translation>
    </message>
    <message>
        <source>The ego is driven by a planner from start to end: {1}. The story only gives the route.</source>
        <translation>主车全程由规划器驾驶：{1:t}。故事只给出路线。</translation>
    </message>
    <message>
        <source>The start that you gave {1} was not kept, since it now follows the request.</source>
        <translation>您为 {1} 设定的起点未保留，因为它现在遵循请求。</translation>
    </message>
    <message>
        <source>The story had not stopped after {1} s, so it was cut off there.</source>
        <translation>故事在 {1} s 后仍未停止，因此在该处截断。</translation>
    </message>
    <message>
        <source>The variants of a sweep.</source>
        <translation>参数扫描的各个变体。</translation>
    </message>
    <message>
        <source>These actions are left out: {1}.</source>
        <translation>已略去这些动作：{1:t}。</translation>
    </message>
    <message>
        <source>These change speed more slowly than an action asks for, since their brakes or the grip of their tyres allow no more: {1}.</source>
        <translation>受制动能力或轮胎附着力所限，这些参与者的变速慢于动作的要求：{1}。</translation>
    </message>
    <message>
        <source>These conditions never hold: {1}.</source>
        <translation>这些条件永不成立：{1:t}。</translation>
    </message>
    <message>
        <source>These do not affect the tracks, and are not shown: {1}.</source>
        <translation>这些内容不影响轨迹，因此不显示：{1}。</translation>
    </message>
    <message>
        <source>These events and criteria were not kept, since their actors have gone: {1}.</source>
        <translation>这些事件和准则未保留，因为其参与者已不存在：{1}。</translation>
    </message>
    <message>
        <source>These events name an actor that has gone, and need another: {1}.</source>
        <translation>这些事件引用的参与者已不存在，需要另选一个：{1}。</translation>
    </message>
    <message>
        <source>These events never began: {1}.</source>
        <translation>这些事件从未开始：{1}。</translation>
    </message>
    <message>
        <source>These events stay as you edited them, and do not follow the request: {1}.</source>
        <translation>这些事件保持您编辑后的样子，不遵循请求：{1}。</translation>
    </message>
    <message>
        <source>These move sideways more slowly than an action asks for, since their tyres allow no more: {1}.</source>
        <translation>受轮胎所限，这些参与者的横向移动慢于动作的要求：{1}。</translation>
    </message>
    <message>
        <source>These parameters lie outside their ranges, and are used as they are: {1}.</source>
        <translation>这些参数超出其范围，仍按原值使用：{1}。</translation>
    </message>
    <message>
        <source>These points are left out: {1}.</source>
        <translation>已略去这些点：{1:t}。</translation>
    </message>
    <message>
        <source>These positions lie past the end of their lane, and so off the road: {1}.</source>
        <translation>这些位置超出其车道末端，因此不在道路上：{1:t}。</translation>
    </message>
    <message>
        <source>These slow down for a bend, since their tyres would not hold: {1}.</source>
        <translation>这些参与者因轮胎附着力不足而为弯道减速：{1}。</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; as it is used here needs OpenSCENARIO 1.{2} or later</source>
        <translation>“{1}”的这种用法需要 OpenSCENARIO 1.{2} 或更高版本</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; has no field &quot;{2}&quot;</source>
        <translation>“{1}”没有字段“{2}”</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; has no part &quot;{2}&quot;</source>
        <translation>“{1}”没有组成部分“{2}”</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is no name for a parameter: use the letters A to Z, digits and _, and begin with a letter</source>
        <translation>“{1}”不能用作参数名：请使用字母 A 到 Z、数字和 _，并以字母开头</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not a known key</source>
        <translation>“{1}”不是已知的键</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not a number</source>
        <translation>“{1}”不是数字</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not a number such as 12.5</source>
        <translation>“{1}”不是 12.5 这样的数字</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not known here</source>
        <translation>此处无法识别“{1}”</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not one of {2}</source>
        <translation>“{1}”不是 {2} 之一</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is towed by &quot;{2}&quot;, which does not exist</source>
        <translation>“{1}”由“{2}”牵引，但后者不存在</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is towed by itself</source>
        <translation>“{1}”由其自身牵引</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is written as a track, which no parameter changes</source>
        <translation>“{1}”被写为轨迹，不随任何参数改变</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; lacks its motion, or has that of another kind</source>
        <translation>“{1}”缺少运动，或其运动属于其他类型</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; lacks its {2}</source>
        <translation>“{1}”缺少 {2}</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; never held</source>
        <translation>“{1}”从未成立</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; never held; the nearest was {2}</source>
        <translation>“{1}”从未成立；最接近的值为 {2}</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; waits for a rising edge, but was true from its first test</source>
        <translation>“{1}”在等待上升沿，但从首次检验起就已成立</translation>
    </message>
    <message>
        <source>a NURBS of order {1}</source>
        <translation>{1} 阶 NURBS</translation>
    </message>
    <message>
        <source>a clothoid of {1}</source>
        <translation>长 {1} 的回旋线</translation>
    </message>
    <message>
        <source>a group cannot be deleted; delete its conditions or its events</source>
        <translation>组无法删除；请删除其条件或事件</translation>
    </message>
    <message>
        <source>a number is needed here</source>
        <translation>此处需要数字</translation>
    </message>
    <message>
        <source>a pedestrian</source>
        <translation>行人</translation>
    </message>
    <message>
        <source>a polyline</source>
        <translation>折线</translation>
    </message>
    <message>
        <source>a recorded path</source>
        <translation>录制的路径</translation>
    </message>
    <message>
        <source>a route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>a story has at most {1} events, groups and parameters</source>
        <translation>一个故事最多有 {1} 个事件、组和参数</translation>
    </message>
    <message>
        <source>a trigger would need more than the limit of {1} groups of conditions in OpenSCENARIO</source>
        <translation>某个触发器在 OpenSCENARIO 中所需的条件组将超过 {1} 个的上限</translation>
    </message>
    <message>
        <source>a value lies beyond {1}</source>
        <translation>某个值超出 {1}</translation>
    </message>
    <message>
        <source>a vehicle</source>
        <translation>车辆</translation>
    </message>
    <message>
        <source>absolute</source>
        <translation>绝对</translation>
    </message>
    <message>
        <source>achieved at {1} s</source>
        <translation>于 {1} s 达成</translation>
    </message>
    <message>
        <source>action {1} of {2} {3}</source>
        <translation>{2} 的动作 {1} {3:t}</translation>
    </message>
    <message>
        <source>actor</source>
        <translation>参与者</translation>
    </message>
    <message>
        <source>after</source>
        <translation>晚于</translation>
    </message>
    <message>
        <source>ahead of</source>
        <translation>前方</translation>
    </message>
    <message>
        <source>all</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>amber</source>
        <translation>黄灯</translation>
    </message>
    <message>
        <source>an edit cannot be written into the file that it was opened from: {1}. Undo that edit, or export with the profile replay or test</source>
        <translation>某项修改无法写入原先打开的文件：{1:t}。请撤销该修改，或使用 replay 或 test 配置导出</translation>
    </message>
    <message>
        <source>an event needs a name</source>
        <translation>事件需要名称</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>another event is called &quot;{1}&quot;</source>
        <translation>已有另一个事件名为“{1}”</translation>
    </message>
    <message>
        <source>another parameter is called &quot;{1}&quot;</source>
        <translation>已有另一个参数名为“{1}”</translation>
    </message>
    <message>
        <source>any</source>
        <translation>任意一个</translation>
    </message>
    <message>
        <source>anything</source>
        <translation>任何对象</translation>
    </message>
    <message>
        <source>anywhere</source>
        <translation>任意位置</translation>
    </message>
    <message>
        <source>appears</source>
        <translation>出现</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>不小于</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>不大于</translation>
    </message>
    <message>
        <source>at the end, {1} is still waiting at a clear junction</source>
        <translation>结束时，{1} 仍在畅通的路口等待</translation>
    </message>
    <message>
        <source>at the end, {1} is {2} s from a contact with {3}</source>
        <translation>结束时，{1} 距与 {3} 接触还有 {2} s</translation>
    </message>
    <message>
        <source>begins</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>begins when {1} is not in the scene</source>
        <translation>开始时 {1} 不在场景中</translation>
    </message>
    <message>
        <source>both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>boxes</source>
        <translation>包围盒</translation>
    </message>
    <message>
        <source>brake lights</source>
        <translation>制动灯</translation>
    </message>
    <message>
        <source>brakes at {1}</source>
        <translation>以 {1} 制动</translation>
    </message>
    <message>
        <source>changes into the lane of {1} at {2}</source>
        <translation>以 {2} 变道至 {1} 的车道</translation>
    </message>
    <message>
        <source>changes into the lane of {1} in {2}</source>
        <translation>在 {2} 内变道至 {1} 的车道</translation>
    </message>
    <message>
        <source>changes lane to the left at {1}</source>
        <translation>以 {1} 向左变道</translation>
    </message>
    <message>
        <source>changes lane to the left in {1}</source>
        <translation>在 {1} 内向左变道</translation>
    </message>
    <message>
        <source>changes lane to the right at {1}</source>
        <translation>以 {1} 向右变道</translation>
    </message>
    <message>
        <source>changes lane to the right in {1}</source>
        <translation>在 {1} 内向右变道</translation>
    </message>
    <message>
        <source>changes speed to that of {1} plus {2} at {3}</source>
        <translation>以 {3} 变速至 {1} 的速度加 {2}</translation>
    </message>
    <message>
        <source>changes speed to that of {1} times {2} plus {3}</source>
        <translation>变速至 {1} 的速度乘以 {2} 再加 {3}</translation>
    </message>
    <message>
        <source>changes speed to {1} at {2}</source>
        <translation>以 {2} 变速至 {1}</translation>
    </message>
    <message>
        <source>changes speed to {1} in {2}</source>
        <translation>在 {2} 内变速至 {1}</translation>
    </message>
    <message>
        <source>changes speed to {1} over {2}</source>
        <translation>在 {2} 的距离内变速至 {1}</translation>
    </message>
    <message>
        <source>changes to lane {1}</source>
        <translation>变道至车道 {1}</translation>
    </message>
    <message>
        <source>changes to {1} lane(s) left of {2}</source>
        <translation>变道至 {2} 左侧第 {1} 条车道</translation>
    </message>
    <message>
        <source>changes {1} lane(s) to the left</source>
        <translation>向左变换 {1} 条车道</translation>
    </message>
    <message>
        <source>clothoids</source>
        <translation>回旋线</translation>
    </message>
    <message>
        <source>contact between two frames, with {1} at {2} s</source>
        <translation>{2} s 时在两帧之间与 {1} 接触</translation>
    </message>
    <message>
        <source>contact on</source>
        <translation>接触部位</translation>
    </message>
    <message>
        <source>couples the trailer {1}</source>
        <translation>挂接挂车 {1}</translation>
    </message>
    <message>
        <source>cross centre</source>
        <translation>越过中心线</translation>
    </message>
    <message>
        <source>cubic</source>
        <translation>三次</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>drac</source>
        <translation>DRAC</translation>
    </message>
    <message>
        <source>driveway</source>
        <translation>出入口</translation>
    </message>
    <message>
        <source>ego</source>
        <translation>主车</translation>
    </message>
    <message>
        <source>either</source>
        <translation>任一</translation>
    </message>
    <message>
        <source>ends</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>equal to</source>
        <translation>等于</translation>
    </message>
    <message>
        <source>every event of the test happens</source>
        <translation>测试的每个事件都发生</translation>
    </message>
    <message>
        <source>falling</source>
        <translation>下降沿</translation>
    </message>
    <message>
        <source>fifth action</source>
        <translation>第五个动作</translation>
    </message>
    <message>
        <source>finds no lane there for {1}</source>
        <translation>在该处找不到 {1} 可用的车道</translation>
    </message>
    <message>
        <source>follows a behaviour</source>
        <translation>执行行为</translation>
    </message>
    <message>
        <source>follows a path</source>
        <translation>沿路径行进</translation>
    </message>
    <message>
        <source>follows a sentence</source>
        <translation>执行语句</translation>
    </message>
    <message>
        <source>follows a sketch</source>
        <translation>沿草绘行进</translation>
    </message>
    <message>
        <source>follows a speed profile</source>
        <translation>遵循速度曲线</translation>
    </message>
    <message>
        <source>fourth action</source>
        <translation>第四个动作</translation>
    </message>
    <message>
        <source>from</source>
        <translation>前后均可</translation>
    </message>
    <message>
        <source>front</source>
        <translation>前部</translation>
    </message>
    <message>
        <source>goes straight on</source>
        <translation>直行</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿灯</translation>
    </message>
    <message>
        <source>has a body</source>
        <translation>具有形体</translation>
    </message>
    <message>
        <source>has begun</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>has ended</source>
        <translation>已结束</translation>
    </message>
    <message>
        <source>has the unknown state &quot;{1}&quot;</source>
        <translation>含有未知状态“{1}”</translation>
    </message>
    <message>
        <source>hazard lights</source>
        <translation>危险报警闪光灯</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>in the file, {1} neither stops nor waits for the events of other actors</source>
        <translation>在文件中，{1} 既不停止也不等待其他参与者的事件</translation>
    </message>
    <message>
        <source>in the parameter {1}, {2}</source>
        <translation>在参数 {1} 中，{2:t}</translation>
    </message>
    <message>
        <source>in {1} &quot;{2}&quot;, {3}</source>
        <translation>在{1:t}“{2}”中，{3:t}</translation>
    </message>
    <message>
        <source>in {1}, {2}</source>
        <translation>在{1:t}中，{2:t}</translation>
    </message>
    <message>
        <source>indicate</source>
        <translation>打转向灯</translation>
    </message>
    <message>
        <source>indicates left for {1}</source>
        <translation>打左转向灯 {1}</translation>
    </message>
    <message>
        <source>indicates right for {1}</source>
        <translation>打右转向灯 {1}</translation>
    </message>
    <message>
        <source>is cut off or is not XML</source>
        <translation>被截断或不是 XML</translation>
    </message>
    <message>
        <source>is handed back to the traffic model</source>
        <translation>交还给交通模型</translation>
    </message>
    <message>
        <source>is multiplied by</source>
        <translation>乘以</translation>
    </message>
    <message>
        <source>is put at {1}</source>
        <translation>被放置于 {1:t}</translation>
    </message>
    <message>
        <source>is running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>is set to</source>
        <translation>设为</translation>
    </message>
    <message>
        <source>is skipped</source>
        <translation>被跳过</translation>
    </message>
    <message>
        <source>is stopped</source>
        <translation>被停止</translation>
    </message>
    <message>
        <source>is waiting</source>
        <translation>正在等待</translation>
    </message>
    <message>
        <source>is {1} long and {2} wide</source>
        <translation>长 {1}，宽 {2}</translation>
    </message>
    <message>
        <source>it does not leave the road</source>
        <translation>它没有驶离道路</translation>
    </message>
    <message>
        <source>it has no declared range, so give its values, as in {1}=10:40:5</source>
        <translation>它没有声明范围，请给出取值，例如 {1}=10:40:5</translation>
    </message>
    <message>
        <source>it has not been simulated yet</source>
        <translation>它尚未仿真</translation>
    </message>
    <message>
        <source>it needs values</source>
        <translation>它需要取值</translation>
    </message>
    <message>
        <source>it passes no stop line at red</source>
        <translation>它没有在红灯时越过停止线</translation>
    </message>
    <message>
        <source>it picks another map in place of the one that you have edited; undo that edit first</source>
        <translation>它会选用另一张地图来取代您编辑过的地图；请先撤销该修改</translation>
    </message>
    <message>
        <source>it picks something else in place of {1}, which you have edited; undo that edit first</source>
        <translation>它会选用其他内容来取代您编辑过的 {1}；请先撤销该修改</translation>
    </message>
    <message>
        <source>it travels {1} m</source>
        <translation>它行驶了 {1} m</translation>
    </message>
    <message>
        <source>it waits for {1}</source>
        <translation>它在等待“{1}”</translation>
    </message>
    <message>
        <source>it was skipped, since another event was running</source>
        <translation>它被跳过，因为另一个事件正在运行</translation>
    </message>
    <message>
        <source>its actor is not there at that time</source>
        <translation>其参与者此时不在场</translation>
    </message>
    <message>
        <source>its conditions never held at the same time</source>
        <translation>其条件从未同时成立</translation>
    </message>
    <message>
        <source>its file is in {1}, which lacks a letter of one of the new names; choose another name</source>
        <translation>其文件采用 {1} 编码，无法表示某个新名称中的字符；请另选名称</translation>
    </message>
    <message>
        <source>its trigger has no condition</source>
        <translation>其触发器没有条件</translation>
    </message>
    <message>
        <source>its version has no role, such as that of {1}</source>
        <translation>其版本不支持角色，例如 {1} 的角色</translation>
    </message>
    <message>
        <source>jerk</source>
        <translation>加加速度</translation>
    </message>
    <message>
        <source>keeps a headway of {1} {2} {3}</source>
        <translation>与 {3} 保持 {1} 的车头时距，{2:t}</translation>
    </message>
    <message>
        <source>keeps its speed and its lane</source>
        <translation>保持速度和车道</translation>
    </message>
    <message>
        <source>keeps {1} to the {2} of {3}</source>
        <translation>与 {3} 保持 {1} 的横向距离，{2:t}</translation>
    </message>
    <message>
        <source>keeps {1} {2} {3}</source>
        <translation>与 {3} 保持 {1} 的距离，{2:t}</translation>
    </message>
    <message>
        <source>lacks its {1}</source>
        <translation>缺少 {1}</translation>
    </message>
    <message>
        <source>lane {1} of road {2} at {3}</source>
        <translation>道路 {2} 车道 {1} 的 {3} 处</translation>
    </message>
    <message>
        <source>lanes {1} to {2}</source>
        <translation>车道 {1} 至 {2}</translation>
    </message>
    <message>
        <source>lateral</source>
        <translation>横向</translation>
    </message>
    <message>
        <source>leave road</source>
        <translation>驶离道路</translation>
    </message>
    <message>
        <source>leaves its {1} to the traffic model</source>
        <translation>将{1:t}交给交通模型</translation>
    </message>
    <message>
        <source>leaves the scene</source>
        <translation>离开场景</translation>
    </message>
    <message>
        <source>left indicator</source>
        <translation>左转向灯</translation>
    </message>
    <message>
        <source>left side</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>less than</source>
        <translation>小于</translation>
    </message>
    <message>
        <source>light {1} shows {2}</source>
        <translation>信号灯 {1} 为{2:t}</translation>
    </message>
    <message>
        <source>light {1} turns {2}</source>
        <translation>信号灯 {1} 变为{2:t}</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>longitudinal</source>
        <translation>纵向</translation>
    </message>
    <message>
        <source>lose control</source>
        <translation>失控</translation>
    </message>
    <message>
        <source>more than</source>
        <translation>大于</translation>
    </message>
    <message>
        <source>moves to {1} left of its lane&apos;s middle</source>
        <translation>移至车道中心左侧 {1} 处</translation>
    </message>
    <message>
        <source>moves to {1} left of its lane&apos;s middle in {2}</source>
        <translation>在 {2} 内移至车道中心左侧 {1} 处</translation>
    </message>
    <message>
        <source>moves to {1} left of {2}</source>
        <translation>移至 {2} 左侧 {1} 处</translation>
    </message>
    <message>
        <source>names no entity</source>
        <translation>未指定实体</translation>
    </message>
    <message>
        <source>names nobody</source>
        <translation>未指定任何参与者</translation>
    </message>
    <message>
        <source>no actor is faster than {1} m/s</source>
        <translation>参与者的速度不能超过 {1} m/s</translation>
    </message>
    <message>
        <source>no nearer than {1} m, to {2} at {3} s</source>
        <translation>最近为 {1} m，即 {3} s 时与 {2} 的距离</translation>
    </message>
    <message>
        <source>nobody else is there</source>
        <translation>没有其他参与者</translation>
    </message>
    <message>
        <source>not equal to</source>
        <translation>不等于</translation>
    </message>
    <message>
        <source>not tested</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>not understood</source>
        <translation>未能理解</translation>
    </message>
    <message>
        <source>nothing has been simulated yet</source>
        <translation>尚未进行任何仿真</translation>
    </message>
    <message>
        <source>off</source>
        <translation>熄灭</translation>
    </message>
    <message>
        <source>on</source>
        <translation>点亮</translation>
    </message>
    <message>
        <source>open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>opens its {1} door</source>
        <translation>打开{1:t}侧车门</translation>
    </message>
    <message>
        <source>override</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>parallel</source>
        <translation>并行</translation>
    </message>
    <message>
        <source>party 10</source>
        <translation>参与方 10</translation>
    </message>
    <message>
        <source>party 11</source>
        <translation>参与方 11</translation>
    </message>
    <message>
        <source>party 12</source>
        <translation>参与方 12</translation>
    </message>
    <message>
        <source>party 2</source>
        <translation>参与方 2</translation>
    </message>
    <message>
        <source>party 3</source>
        <translation>参与方 3</translation>
    </message>
    <message>
        <source>party 4</source>
        <translation>参与方 4</translation>
    </message>
    <message>
        <source>party 5</source>
        <translation>参与方 5</translation>
    </message>
    <message>
        <source>party 6</source>
        <translation>参与方 6</translation>
    </message>
    <message>
        <source>party 7</source>
        <translation>参与方 7</translation>
    </message>
    <message>
        <source>party 8</source>
        <translation>参与方 8</translation>
    </message>
    <message>
        <source>party 9</source>
        <translation>参与方 9</translation>
    </message>
    <message>
        <source>passed over</source>
        <translation>已略过</translation>
    </message>
    <message>
        <source>path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>places are nested more than {1} deep</source>
        <translation>位置的嵌套超过 {1} 层</translation>
    </message>
    <message>
        <source>plays a recorded motion</source>
        <translation>回放录制的运动</translation>
    </message>
    <message>
        <source>point {1} of a recorded path does not have a time, x, y, z, heading and pitch</source>
        <translation>录制路径的第 {1} 个点不是由时间、x、y、z、朝向和俯仰角组成</translation>
    </message>
    <message>
        <source>reaches {1} as {2} reaches {3}</source>
        <translation>在 {2} 到达 {3:t} 的同时到达 {1:t}</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>尾部</translation>
    </message>
    <message>
        <source>red</source>
        <translation>红灯</translation>
    </message>
    <message>
        <source>reference points</source>
        <translation>参考点</translation>
    </message>
    <message>
        <source>relative</source>
        <translation>相对</translation>
    </message>
    <message>
        <source>relative to</source>
        <translation>相对于</translation>
    </message>
    <message>
        <source>right indicator</source>
        <translation>右转向灯</translation>
    </message>
    <message>
        <source>right side</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>rises by</source>
        <translation>增加</translation>
    </message>
    <message>
        <source>rising</source>
        <translation>上升沿</translation>
    </message>
    <message>
        <source>road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>road {1} at {2}, {3} to the left</source>
        <translation>道路 {1} 的 {2} 处，向左 {3}</translation>
    </message>
    <message>
        <source>roadside</source>
        <translation>路侧</translation>
    </message>
    <message>
        <source>rss_margin</source>
        <translation>RSS 余量</translation>
    </message>
    <message>
        <source>shut</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>shuts its {1} door</source>
        <translation>关闭{1:t}侧车门</translation>
    </message>
    <message>
        <source>sinusoidal</source>
        <translation>正弦</translation>
    </message>
    <message>
        <source>skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>some text is needed here</source>
        <translation>此处需要文本</translation>
    </message>
    <message>
        <source>speed limit</source>
        <translation>限速</translation>
    </message>
    <message>
        <source>spins by {1} in {2}</source>
        <translation>在 {2} 内旋转 {1}</translation>
    </message>
    <message>
        <source>starts at {1}</source>
        <translation>初始速度为 {1}</translation>
    </message>
    <message>
        <source>steering</source>
        <translation>转向</translation>
    </message>
    <message>
        <source>step</source>
        <translation>阶跃</translation>
    </message>
    <message>
        <source>strikes</source>
        <translation>撞击</translation>
    </message>
    <message>
        <source>swerve</source>
        <translation>急打方向</translation>
    </message>
    <message>
        <source>swerves {1} to the left at {2}</source>
        <translation>以 {2} 向左偏移 {1}</translation>
    </message>
    <message>
        <source>swerves {1} to the left in {2}</source>
        <translation>在 {2} 内向左偏移 {1}</translation>
    </message>
    <message>
        <source>switches its {1} {2}</source>
        <translation>将{1:t}{2:t}</translation>
    </message>
    <message>
        <source>takes a headway of {1} {2} {3}</source>
        <translation>调整至与 {3} 的车头时距为 {1}，{2:t}</translation>
    </message>
    <message>
        <source>takes a route</source>
        <translation>沿路线行驶</translation>
    </message>
    <message>
        <source>takes its place {1} {2} {3}</source>
        <translation>调整至与 {3} 相距 {1}，{2:t}</translation>
    </message>
    <message>
        <source>takes the speed {1} at once</source>
        <translation>立即变速至 {1}</translation>
    </message>
    <message>
        <source>takes the way to {1}</source>
        <translation>前往 {1:t}</translation>
    </message>
    <message>
        <source>that needs a new road, on which &quot;{1}&quot; could not stay; remove it, or write a new prompt</source>
        <translation>这需要一条新道路，而“{1}”无法保留在新道路上；请将其移除，或编写新的提示词</translation>
    </message>
    <message>
        <source>the TTC of {1} to {2} is {3} {4}</source>
        <translation>{1} 对 {2} 的 TTC {3:t} {4}</translation>
    </message>
    <message>
        <source>the acceleration of {1} is {2} {3}</source>
        <translation>{1} 的加速度{2:t} {3}</translation>
    </message>
    <message>
        <source>the action &quot;{1}&quot; is left out of the file</source>
        <translation>文件中略去了动作“{1}”</translation>
    </message>
    <message>
        <source>the behaviour does not have {1} points within its reach</source>
        <translation>该行为在其可达范围内没有 {1} 个点</translation>
    </message>
    <message>
        <source>the clipboard holds no actors</source>
        <translation>剪贴板中没有参与者</translation>
    </message>
    <message>
        <source>the comment &quot;Nearmiss story&quot; cannot be read: {1}</source>
        <translation>无法读取注释“Nearmiss story”：{1:t}</translation>
    </message>
    <message>
        <source>the condition &quot;{1}&quot; never holds in the file</source>
        <translation>条件“{1}”在文件中永不成立</translation>
    </message>
    <message>
        <source>the criteria</source>
        <translation>准则</translation>
    </message>
    <message>
        <source>the direction of &quot;{1}&quot; never starts, since its trigger does not fire</source>
        <translation>“{1}”的指令从未开始，因为其触发器未触发</translation>
    </message>
    <message>
        <source>the distance from {1} to {2} is {3} {4}</source>
        <translation>{1} 到 {2:t} 的距离{3:t} {4}</translation>
    </message>
    <message>
        <source>the ego was not in position when {1} began, at {2} s</source>
        <translation>{1} 于 {2} s 开始时，主车尚未就位</translation>
    </message>
    <message>
        <source>the ego was nowhere near {1} when {2} began, at {3} s</source>
        <translation>{2} 于 {3} s 开始时，主车离 {1} 很远</translation>
    </message>
    <message>
        <source>the end of a range is a plain number</source>
        <translation>范围的端点必须是固定数值</translation>
    </message>
    <message>
        <source>the event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>the event &quot;{1}&quot; does not happen between 0 and {2} s</source>
        <translation>事件“{1}”未在 0 至 {2} s 之间发生</translation>
    </message>
    <message>
        <source>the event &quot;{1}&quot; waits for itself</source>
        <translation>事件“{1}”在等待其自身</translation>
    </message>
    <message>
        <source>the file that it was opened from is not kept in it</source>
        <translation>其中未保留原先打开的文件</translation>
    </message>
    <message>
        <source>the group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>the group &quot;{1}&quot; is in itself, or nested more than {2} deep</source>
        <translation>组“{1}”包含其自身，或嵌套超过 {2} 层</translation>
    </message>
    <message>
        <source>the group {1} has no place in OpenSCENARIO, where only an act has triggers and only a maneuver group repeats</source>
        <translation>组 {1} 无法在 OpenSCENARIO 中表示：其中只有 Act 有触发器，只有 ManeuverGroup 可以重复</translation>
    </message>
    <message>
        <source>the heading of {1} is {2}, within {3}</source>
        <translation>{1} 的朝向为 {2}，容差 {3}</translation>
    </message>
    <message>
        <source>the headway of {1} to {2} is {3} {4}</source>
        <translation>{1} 对 {2} 的车头时距{3:t} {4}</translation>
    </message>
    <message>
        <source>the initial actions</source>
        <translation>初始动作</translation>
    </message>
    <message>
        <source>the lamps of &quot;{1}&quot; are not in the order of their frames</source>
        <translation>“{1}”的车灯未按帧的顺序排列</translation>
    </message>
    <message>
        <source>the lanes around {1} are clear for {2} ahead and {3} behind</source>
        <translation>{1} 周围的车道在前方 {2} 和后方 {3} 内畅通</translation>
    </message>
    <message>
        <source>the manoeuvre does not last between 0 and {1} s</source>
        <translation>该动作的时长不在 0 到 {1} s 之间</translation>
    </message>
    <message>
        <source>the manoeuvre has an impossible position or speed</source>
        <translation>该动作含有不可能的位置或速度</translation>
    </message>
    <message>
        <source>the parameter {1} cannot be {2}: {3}</source>
        <translation>参数 {1} 不能为 {2}：{3:t}</translation>
    </message>
    <message>
        <source>the parameter {1} is a number of 0 or more</source>
        <translation>参数 {1} 应为不小于 0 的数字</translation>
    </message>
    <message>
        <source>the parameter {1} is a number, and &quot;{2}&quot; is none</source>
        <translation>参数 {1} 应为数字，而“{2}”不是</translation>
    </message>
    <message>
        <source>the parameter {1} is defined by itself: {2}</source>
        <translation>参数 {1} 由其自身定义：{2}</translation>
    </message>
    <message>
        <source>the place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>the prompt tells it to run one</source>
        <translation>提示词要求它闯红灯</translation>
    </message>
    <message>
        <source>the range of the parameter {1} does not go from a lower to a higher number</source>
        <translation>参数 {1} 的范围不是从较小值到较大值</translation>
    </message>
    <message>
        <source>the request&apos;s &quot;{1}&quot; has to name another of its parties</source>
        <translation>请求中的“{1:t}”必须指定另一个参与方</translation>
    </message>
    <message>
        <source>the rollout ended before &quot;{1}&quot;</source>
        <translation>推演在“{1}”之前就已结束</translation>
    </message>
    <message>
        <source>the rollout ended first</source>
        <translation>推演已先结束</translation>
    </message>
    <message>
        <source>the rollout ends before {1} can achieve its goal</source>
        <translation>推演在 {1} 能达成目标之前就已结束</translation>
    </message>
    <message>
        <source>the rollout ends before {1} is over</source>
        <translation>推演在 {1} 完成之前就已结束</translation>
    </message>
    <message>
        <source>the rollout ends first</source>
        <translation>推演会先结束</translation>
    </message>
    <message>
        <source>the scenario has no criteria</source>
        <translation>场景没有准则</translation>
    </message>
    <message>
        <source>the scenario was not opened from OpenSCENARIO; export it with another profile</source>
        <translation>该场景不是从 OpenSCENARIO 打开的；请使用其他配置导出</translation>
    </message>
    <message>
        <source>the sentence is empty, or longer than {1} bytes</source>
        <translation>语句为空或超过 {1} 字节</translation>
    </message>
    <message>
        <source>the speed of {1} is {2} {3}</source>
        <translation>{1} 的速度{2:t} {3}</translation>
    </message>
    <message>
        <source>the speed of {1} less that of {2} is {3} {4}</source>
        <translation>{1} 的速度减去 {2} 的速度{3:t} {4}</translation>
    </message>
    <message>
        <source>the stop trigger</source>
        <translation>停止触发器</translation>
    </message>
    <message>
        <source>the story places {1} by a road or by another actor; make a parameter of that place in the Story panel</source>
        <translation>故事依据道路或另一个参与者来放置 {1}；请在“故事”面板中将该位置设为参数</translation>
    </message>
    <message>
        <source>the time from {1} to {2} is {3} {4}</source>
        <translation>{1} 到达 {2:t} 所需的时间{3:t} {4}</translation>
    </message>
    <message>
        <source>the time is {1} {2}</source>
        <translation>时间{1:t} {2}</translation>
    </message>
    <message>
        <source>the time reaches {1}</source>
        <translation>时间达到 {1}</translation>
    </message>
    <message>
        <source>the trailer {1} is named after its vehicle</source>
        <translation>挂车 {1} 以其牵引车命名</translation>
    </message>
    <message>
        <source>the variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>there are no actors yet; press A to add one</source>
        <translation>还没有参与者；按 A 添加</translation>
    </message>
    <message>
        <source>there are no events</source>
        <translation>没有事件</translation>
    </message>
    <message>
        <source>there is a value where an object belongs</source>
        <translation>应为对象的地方却是一个值</translation>
    </message>
    <message>
        <source>there is no actor &quot;{1}&quot;</source>
        <translation>没有参与者“{1}”</translation>
    </message>
    <message>
        <source>there is no event &quot;{1}&quot;</source>
        <translation>没有事件“{1}”</translation>
    </message>
    <message>
        <source>there is no event to wait for yet</source>
        <translation>还没有可等待的事件</translation>
    </message>
    <message>
        <source>there is no group &quot;{1}&quot;</source>
        <translation>没有组“{1}”</translation>
    </message>
    <message>
        <source>there is no parameter &quot;{1}&quot;: the scenario has none</source>
        <translation>没有参数“{1}”：该场景没有任何参数</translation>
    </message>
    <message>
        <source>there is no parameter &quot;{1}&quot;; the parameters are {2}</source>
        <translation>没有参数“{1}”；可用的参数有 {2}</translation>
    </message>
    <message>
        <source>there is no parameter &quot;{1}&quot;; the scenario has none</source>
        <translation>没有参数“{1}”；该场景没有任何参数</translation>
    </message>
    <message>
        <source>there is no parameter &quot;{1}&quot;; the scenario has {2}</source>
        <translation>没有参数“{1}”；该场景有 {2}</translation>
    </message>
    <message>
        <source>there is no road to leave</source>
        <translation>没有可驶离的道路</translation>
    </message>
    <message>
        <source>there is no unit &quot;{1}&quot;; the units are {2}</source>
        <translation>没有单位“{1}”；可用的单位有 {2}</translation>
    </message>
    <message>
        <source>there is no variable &quot;{1}&quot;</source>
        <translation>没有变量“{1}”</translation>
    </message>
    <message>
        <source>there is no variable yet; add one under Parameters</source>
        <translation>还没有变量；请在“参数”下添加</translation>
    </message>
    <message>
        <source>these events wait for each other, so none can begin: {1}</source>
        <translation>这些事件互相等待，因此都无法开始：{1}</translation>
    </message>
    <message>
        <source>this number has no unit, so it cannot be in {1}</source>
        <translation>此数值没有单位，因此不能以 {1} 表示</translation>
    </message>
    <message>
        <source>this number is in {1}, so it cannot be in {2}</source>
        <translation>此数值的单位是 {1}，因此不能以 {2} 表示</translation>
    </message>
    <message>
        <source>this road has no traffic lights</source>
        <translation>此道路没有信号灯</translation>
    </message>
    <message>
        <source>turn off</source>
        <translation>转弯</translation>
    </message>
    <message>
        <source>two events are called &quot;{1}&quot;</source>
        <translation>有两个事件都名为“{1}”</translation>
    </message>
    <message>
        <source>two parameters are called &quot;{1}&quot;</source>
        <translation>有两个参数都名为“{1}”</translation>
    </message>
    <message>
        <source>u turn</source>
        <translation>掉头</translation>
    </message>
    <message>
        <source>uncouples its trailer</source>
        <translation>脱开挂车</translation>
    </message>
    <message>
        <source>used</source>
        <translation>已采用</translation>
    </message>
    <message>
        <source>vehicle</source>
        <translation>车辆</translation>
    </message>
    <message>
        <source>vertical</source>
        <translation>垂向</translation>
    </message>
    <message>
        <source>whole</source>
        <translation>合量</translation>
    </message>
    <message>
        <source>world</source>
        <translation>世界坐标系</translation>
    </message>
    <message>
        <source>write it as in ttc=1</source>
        <translation>请写成 ttc=1 的形式</translation>
    </message>
    <message>
        <source>{1} accelerates at no more than {2}</source>
        <translation>{1} 的加速度不超过 {2}</translation>
    </message>
    <message>
        <source>{1} achieves its goal at {2} s, and not by {3} s</source>
        <translation>{1} 于 {2} s 达成目标，而非在 {3} s 之前</translation>
    </message>
    <message>
        <source>{1} after {2}</source>
        <translation>{2} 后为 {1}</translation>
    </message>
    <message>
        <source>{1} ahead of {2}, {3} lane(s) to the left</source>
        <translation>{2} 前方 {1} 处，向左 {3} 条车道</translation>
    </message>
    <message>
        <source>{1} along a path</source>
        <translation>沿路径 {1} 处</translation>
    </message>
    <message>
        <source>{1} along a route</source>
        <translation>沿路线 {1} 处</translation>
    </message>
    <message>
        <source>{1} along the road from {2}, {3} lane(s) to the left</source>
        <translation>从 {2} 起沿道路 {1} 处，向左 {3} 条车道</translation>
    </message>
    <message>
        <source>{1} along the road from {2}, {3} to the left</source>
        <translation>从 {2} 起沿道路 {1} 处，向左 {3}</translation>
    </message>
    <message>
        <source>{1} and {2} never meet</source>
        <translation>{1} 与 {2} 从未相遇</translation>
    </message>
    <message>
        <source>{1} appears only after the end</source>
        <translation>{1} 在结束之后才出现</translation>
    </message>
    <message>
        <source>{1} brakes at no more than {2}</source>
        <translation>{1} 的制动减速度不超过 {2}</translation>
    </message>
    <message>
        <source>{1} breaks its constraints, so a player may refuse the file</source>
        <translation>{1} 违反其约束，播放器可能拒绝该文件</translation>
    </message>
    <message>
        <source>{1} cannot be measured against itself; choose another actor</source>
        <translation>{1} 不能相对于自身测量；请另选参与者</translation>
    </message>
    <message>
        <source>{1} cannot vary with the map, on which only the prompt is laid out</source>
        <translation>{1} 不能与地图一同变化，因为地图上只布置提示词的内容</translation>
    </message>
    <message>
        <source>{1} comes to a stop</source>
        <translation>{1} 停下</translation>
    </message>
    <message>
        <source>{1} comes to a stop by {2}</source>
        <translation>{1} 在 {2} 之前停下</translation>
    </message>
    <message>
        <source>{1} comes within {2} of {3}</source>
        <translation>{1} 到达距 {3:t} {2} 以内</translation>
    </message>
    <message>
        <source>{1} comes within {2} of {3} by {4}</source>
        <translation>{1} 在 {4} 之前到达距 {3:t} {2} 以内</translation>
    </message>
    <message>
        <source>{1} does not appear</source>
        <translation>{1} 未出现</translation>
    </message>
    <message>
        <source>{1} does not stop: it slows to {2} m/s</source>
        <translation>{1} 未停下：只减速至 {2} m/s</translation>
    </message>
    <message>
        <source>{1} drives no faster than {2}</source>
        <translation>{1} 的速度不高于 {2}</translation>
    </message>
    <message>
        <source>{1} drives no slower than {2}</source>
        <translation>{1} 的速度不低于 {2}</translation>
    </message>
    <message>
        <source>{1} drives on unless something is in its way</source>
        <translation>{1} 在没有阻挡时继续行驶</translation>
    </message>
    <message>
        <source>{1} has a jerk of at most {2}</source>
        <translation>{1} 的加加速度不超过 {2}</translation>
    </message>
    <message>
        <source>{1} has a trigger, which only an act can have</source>
        <translation>{1} 带有触发器，而只有 Act 才能有触发器</translation>
    </message>
    <message>
        <source>{1} has been at the end of the road for {2}</source>
        <translation>{1} 已在道路尽头持续 {2}</translation>
    </message>
    <message>
        <source>{1} has been off the road for {2}</source>
        <translation>{1} 已离开道路 {2}</translation>
    </message>
    <message>
        <source>{1} has no contact</source>
        <translation>{1} 不发生接触</translation>
    </message>
    <message>
        <source>{1} has no contact with {2}</source>
        <translation>{1} 不与 {2} 接触</translation>
    </message>
    <message>
        <source>{1} has stood for {2}</source>
        <translation>{1} 已静止 {2}</translation>
    </message>
    <message>
        <source>{1} has travelled {2}</source>
        <translation>{1} 已行驶 {2}</translation>
    </message>
    <message>
        <source>{1} is &quot;{2}&quot;, and has to be one of: {3}</source>
        <translation>{1} 为“{2}”，但必须是以下之一：{3}</translation>
    </message>
    <message>
        <source>{1} is &quot;{2}&quot;, which is not a number</source>
        <translation>{1} 为“{2}”，这不是数字</translation>
    </message>
    <message>
        <source>{1} is not measured against another actor</source>
        <translation>{1:t} 不是相对于另一个参与者测量的</translation>
    </message>
    <message>
        <source>{1} is put at {2}</source>
        <translation>{1} 被放置于 {2:t}</translation>
    </message>
    <message>
        <source>{1} is undefined throughout</source>
        <translation>{1:t} 全程无定义</translation>
    </message>
    <message>
        <source>{1} is within {2} of {3}</source>
        <translation>{1} 距 {3:t} 不超过 {2}</translation>
    </message>
    <message>
        <source>{1} is written as its present value, since its function needs OpenSCENARIO 1.3</source>
        <translation>{1} 按当前值写出，因为其函数需要 OpenSCENARIO 1.3</translation>
    </message>
    <message>
        <source>{1} is {2} {3}</source>
        <translation>{1} {2:t} {3}</translation>
    </message>
    <message>
        <source>{1} is {2} {3}, at {4} s</source>
        <translation>{1:t} 为 {2} {3}，于 {4:t} s</translation>
    </message>
    <message>
        <source>{1} is {2}, and cannot be negative</source>
        <translation>{1} 为 {2}，但不能为负</translation>
    </message>
    <message>
        <source>{1} is {2}, which is not a whole number</source>
        <translation>{1} 为 {2}，这不是整数</translation>
    </message>
    <message>
        <source>{1} is {2}, which is too large</source>
        <translation>{1} 为 {2}，数值过大</translation>
    </message>
    <message>
        <source>{1} keeps a DRAC of at most {2}</source>
        <translation>{1} 的 DRAC 保持不大于 {2}</translation>
    </message>
    <message>
        <source>{1} keeps a DRAC of at most {2} to {3}</source>
        <translation>{1} 对 {3} 的 DRAC 保持不大于 {2}</translation>
    </message>
    <message>
        <source>{1} keeps a PET of at least {2}</source>
        <translation>{1} 的 PET 保持不小于 {2}</translation>
    </message>
    <message>
        <source>{1} keeps a PET of at least {2} to {3}</source>
        <translation>{1} 对 {3} 的 PET 保持不小于 {2}</translation>
    </message>
    <message>
        <source>{1} keeps a TTC of at least {2}</source>
        <translation>{1} 的 TTC 保持不小于 {2}</translation>
    </message>
    <message>
        <source>{1} keeps a TTC of at least {2} to {3}</source>
        <translation>{1} 对 {3} 的 TTC 保持不小于 {2}</translation>
    </message>
    <message>
        <source>{1} keeps a headway of at least {2}</source>
        <translation>{1} 的车头时距保持不小于 {2}</translation>
    </message>
    <message>
        <source>{1} keeps a headway of at least {2} to {3}</source>
        <translation>{1} 对 {3} 的车头时距保持不小于 {2}</translation>
    </message>
    <message>
        <source>{1} keeps an RSS margin of at least {2}</source>
        <translation>{1} 的 RSS 余量保持不小于 {2}</translation>
    </message>
    <message>
        <source>{1} keeps an RSS margin of at least {2} to {3}</source>
        <translation>{1} 对 {3} 的 RSS 余量保持不小于 {2}</translation>
    </message>
    <message>
        <source>{1} keeps {2} clear</source>
        <translation>{1} 保持 {2} 的间距</translation>
    </message>
    <message>
        <source>{1} keeps {2} clear of {3}</source>
        <translation>{1} 与 {3} 保持 {2} 的间距</translation>
    </message>
    <message>
        <source>{1} leaves the scene</source>
        <translation>{1} 离开场景</translation>
    </message>
    <message>
        <source>{1} misses its goal by {2} m</source>
        <translation>{1} 距目标还差 {2} m</translation>
    </message>
    <message>
        <source>{1} never appears</source>
        <translation>{1} 从未出现</translation>
    </message>
    <message>
        <source>{1} never appears, so it is in no export.</source>
        <translation>{1} 从未出现，因此不包含在任何导出中。</translation>
    </message>
    <message>
        <source>{1} never began, so the file has no track for &quot;{2}&quot;</source>
        <translation>{1} 从未开始，因此文件中没有“{2}”的轨迹</translation>
    </message>
    <message>
        <source>{1} never began: {2}</source>
        <translation>{1} 从未开始：{2:t}</translation>
    </message>
    <message>
        <source>{1} never begins with an ego that keeps its lane and its speed</source>
        <translation>若主车保持车道和速度，{1} 永远不会开始</translation>
    </message>
    <message>
        <source>{1} never moves</source>
        <translation>{1} 从未移动</translation>
    </message>
    <message>
        <source>{1} of {2} event(s) began</source>
        <translation>{2} 个事件中有 {1} 个已开始</translation>
    </message>
    <message>
        <source>{1} reaches {2}, within {3}</source>
        <translation>{1} 到达 {2:t}，容差 {3}</translation>
    </message>
    <message>
        <source>{1} runs no red light</source>
        <translation>{1} 不闯红灯</translation>
    </message>
    <message>
        <source>{1} stands from {2} s with nothing in its way</source>
        <translation>{1} 自 {2} s 起在没有阻挡的情况下静止</translation>
    </message>
    <message>
        <source>{1} stays on the road</source>
        <translation>{1} 保持在道路上</translation>
    </message>
    <message>
        <source>{1} touches {2}</source>
        <translation>{1} 接触 {2:t}</translation>
    </message>
    <message>
        <source>{1} travels {2}</source>
        <translation>{1} 行驶 {2}</translation>
    </message>
    <message>
        <source>{1} travels {2} by {3}</source>
        <translation>{1} 在 {3} 之前行驶 {2}</translation>
    </message>
    <message>
        <source>{1} was deleted, and a &lt;{2}&gt; that is not played names it</source>
        <translation>{1} 已被删除，但某个不播放的 &lt;{2}&gt; 引用了它</translation>
    </message>
    <message>
        <source>{1} was not done as asked: {2}</source>
        <translation>{1} 未按要求完成：{2:t}</translation>
    </message>
    <message>
        <source>{1}, above {2}</source>
        <translation>{1:t}，高于 {2}</translation>
    </message>
    <message>
        <source>{1}, below {2}</source>
        <translation>{1:t}，低于 {2}</translation>
    </message>
    <message>
        <source>{1}, to {2}</source>
        <translation>{1:t}，相对于 {2}</translation>
    </message>
    <message>
        <source>{1}, which is not played</source>
        <translation>{1:t}（不播放）</translation>
    </message>
    <message>
        <source>It was not understood {1}.</source>
        <translation>未能理解：{1:t}。</translation>
    </message>
    <message>
        <source>Read with little confidence: &quot;{1}&quot;.</source>
        <translation>解读的把握不大：“{1}”。</translation>
    </message>
    <message>
        <source>The text contradicts itself: {1}.</source>
        <translation>文本自相矛盾：{1:t}。</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; does not belong in a request, or has the wrong type</source>
        <translation>“{1}”不属于请求，或类型有误</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is not the title of a standard case</source>
        <translation>“{1}”不是标准用例的标题</translation>
    </message>
    <message>
        <source>a request is a JSON object with &quot;scene&quot; and &quot;parties&quot;</source>
        <translation>请求是含有 &quot;scene&quot; 和 &quot;parties&quot; 的 JSON 对象</translation>
    </message>
    <message>
        <source>a road user stands still, and has a speed</source>
        <translation>某交通参与者既静止又有速度</translation>
    </message>
    <message>
        <source>from which side the other road user comes</source>
        <translation>另一交通参与者来自哪一侧</translation>
    </message>
    <message>
        <source>it has both a contact and none</source>
        <translation>既有接触又没有接触</translation>
    </message>
    <message>
        <source>it is both day and night</source>
        <translation>既是白天又是夜晚</translation>
    </message>
    <message>
        <source>the directions of travel do not fit the faces that touch</source>
        <translation>行驶方向与接触面不符</translation>
    </message>
    <message>
        <source>the text describes no traffic event: nobody in it was understood to do anything on a road</source>
        <translation>文本没有描述交通事件：未识别出任何人在道路上的行为</translation>
    </message>
    <message>
        <source>the text is too long: the limit is {1} words and marks, or about twenty pages</source>
        <translation>文本过长：上限为 {1} 个单词和标点，约二十页</translation>
    </message>
    <message>
        <source>what the road user that is struck was doing</source>
        <translation>被撞的交通参与者当时在做什么</translation>
    </message>
    <message>
        <source>where the other road user starts</source>
        <translation>另一交通参与者从何处出发</translation>
    </message>
    <message>
        <source>which of two oncoming road users leaves its lane</source>
        <translation>两个对向交通参与者中哪一个驶离了车道</translation>
    </message>
    <message>
        <source>who strikes whom</source>
        <translation>谁撞了谁</translation>
    </message>
    <message>
        <source>{1} cannot be unpacked: {2}</source>
        <translation>无法解压 {1}：{2}</translation>
    </message>
    <message>
        <source>{1} is missing; docs/training.md lists the data sets</source>
        <translation>缺少 {1}；数据集见 docs/training.md</translation>
    </message>
    <message>
        <source>{1}: &quot;{2}&quot; has to be a list of at most {3}</source>
        <translation>{1}：“{2}”必须是最多 {3} 项的列表</translation>
    </message>
    <message>
        <source>{1}: &quot;{2}&quot; has to be a number that is not negative, and a count a whole one</source>
        <translation>{1}：“{2}”必须是非负数，数量还必须是整数</translation>
    </message>
    <message>
        <source>{1}: &quot;{2}&quot; has to be one of these texts: {3}</source>
        <translation>{1}：“{2}”必须是以下文本之一：{3}</translation>
    </message>
    <message>
        <source>{1}: &quot;{2}&quot; is not one of its fields</source>
        <translation>{1}：“{2}”不是它的字段</translation>
    </message>
    <message>
        <source>{1}: has to be an object</source>
        <translation>{1}：必须是对象</translation>
    </message>
    <message>
        <source>the ego had slowed down before {1} began, at {2} s</source>
        <translation>在 {1} 于 {2} s 开始之前，自车已经减速</translation>
    </message>
    <message>
        <source>--only {1}: no scenario or case has such a name</source>
        <translation>--only {1}：没有该名称的场景或用例</translation>
    </message>
    <message>
        <source>--param {1}: write it as NAME=VALUE</source>
        <translation>--param {1}：请写成 NAME=VALUE</translation>
    </message>
    <message>
        <source>--vary {1}: only a sweep varies the map</source>
        <translation>--vary {1}：只有参数扫描才能改变地图</translation>
    </message>
    <message>
        <source>A case fails if a criterion is violated. It is an error, and not tested, if its scenario cannot be read, if the planner breaks down, or if the rollout is not the test that was asked for. Otherwise it passes.</source>
        <translation>违反任一准则，用例即未通过。若场景无法读取、规划器出现故障，或推演并非所要求的测试，则记为错误且未测试。其余情况为通过。</translation>
    </message>
    <message>
        <source>A cell of a map is blue only if all its cases pass, and orange if any fails, deeper with their share.</source>
        <translation>图中的单元格仅在其所有用例都通过时为蓝色；有用例未通过则为橙色，占比越高颜色越深。</translation>
    </message>
    <message>
        <source>A failure is avoidable if the careful driver passes the same case. The hash is the start of the SHA-256 of the scenario&apos;s file, or of its suite&apos;s.</source>
        <translation>若谨慎驾驶员能通过同一用例，则该失败可避免。哈希值是场景文件或其测试集文件的 SHA-256 的开头部分。</translation>
    </message>
    <message>
        <source>A requirement is met if each criterion that names it passes in every case that was run.</source>
        <translation>若引用某项需求的每条准则在所有已运行的用例中都通过，则该需求得到满足。</translation>
    </message>
    <message>
        <source>A second run of the result did not fail in the same way, so the planner&apos;s results vary.</source>
        <translation>再次运行该结果时未以相同方式失败，可见规划器的结果不稳定。</translation>
    </message>
    <message>
        <source>All lights of junction {1} were removed.</source>
        <translation>已删除路口 {1} 的所有信号灯。</translation>
    </message>
    <message>
        <source>Asking the language model</source>
        <translation>正在询问语言模型</translation>
    </message>
    <message>
        <source>At junctions with no sign or light ({1}), the lesser roads give way: {2}.</source>
        <translation>在没有标志或信号灯的路口（{1}），次要道路让行：{2}。</translation>
    </message>
    <message>
        <source>At {1} s: {2}. Faint: {3} s before.</source>
        <translation>{1} s 时：{2:t}。浅色：{3} s 之前。</translation>
    </message>
    <message>
        <source>Bridges and tunnels that cross other roads ({1}) lie 6 m above or below them: {2}.</source>
        <translation>与其他道路交叉的桥梁和隧道（{1}）位于其上方或下方 6 m 处：{2}。</translation>
    </message>
    <message>
        <source>Cases that name no requirement: {1}.</source>
        <translation>未引用任何需求的用例：{1}。</translation>
    </message>
    <message>
        <source>Cases that pass and have no review are not listed: {1}.</source>
        <translation>已通过且未经评审的用例未列出：{1}。</translation>
    </message>
    <message>
        <source>Checking the result</source>
        <translation>正在检查结果</translation>
    </message>
    <message>
        <source>Compared by their names with the {1} in {2}, finished at {3}.</source>
        <translation>按名称与 {2} 中的 {1} 对比，后者完成于 {3}。</translation>
    </message>
    <message>
        <source>Crossings inside junctions ({1}) were left out: {2}.</source>
        <translation>已略去路口内的人行横道（{1}）：{2}。</translation>
    </message>
    <message>
        <source>Draws roads, and edits the lanes, shape, signs and junctions of any road.</source>
        <translation>绘制道路，并编辑任意道路的车道、形状、标志和路口。</translation>
    </message>
    <message>
        <source>Each case was run {1} times, and the result varies in {2}.</source>
        <translation>每个用例运行了 {1} 次，其中 {2} 的结果不稳定。</translation>
    </message>
    <message>
        <source>Each case&apos;s command is to be run in the folder named above. cases.jsonl has the SHA-256 of every file that a case was read from.</source>
        <translation>每个用例的命令应在上述文件夹中运行。cases.jsonl 包含各用例所读取的每个文件的 SHA-256。</translation>
    </message>
    <message>
        <source>Each scenario has its failures first, and then its errors and its passes, each by how critical they are.</source>
        <translation>每个场景先列出未通过的用例，再列出错误和通过的用例，各按危险程度排序。</translation>
    </message>
    <message>
        <source>Editing roads</source>
        <translation>正在编辑道路</translation>
    </message>
    <message>
        <source>Every case has the result that it had.</source>
        <translation>所有用例的结果均与之前相同。</translation>
    </message>
    <message>
        <source>Failures that are alike form a group. Groups with the most avoidable ones come first.</source>
        <translation>相似的失败归为一组。可避免的失败最多的组排在最前。</translation>
    </message>
    <message>
        <source>From {1} s, the planner put the ego where its tyres could not take it, so it followed as far as they allow.</source>
        <translation>从 {1} s 起，规划器给出的主车位置超出了轮胎的能力，因此主车仅在轮胎允许的范围内跟随。</translation>
    </message>
    <message>
        <source>Holes in the coverage: {1} with untested values, and {2} of road, road user or condition with no case.</source>
        <translation>覆盖缺口：{1} 有未测试的取值，{2} 道路、交通参与者或条件没有用例。</translation>
    </message>
    <message>
        <source>How many metres around it to keep; 300 if there is a place</source>
        <translation>保留其周围多少米；指定了位置时默认为 300</translation>
    </message>
    <message>
        <source>How many metres of an OpenStreetMap map to keep</source>
        <translation>OpenStreetMap 地图保留多少米</translation>
    </message>
    <message>
        <source>In {1}.</source>
        <translation>位于 {1}。</translation>
    </message>
    <message>
        <source>It begins {1} s later than it did.</source>
        <translation>它比原来晚 {1} s 开始。</translation>
    </message>
    <message>
        <source>It is no longer checked against its prompt.</source>
        <translation>不再对照提示词检查它。</translation>
    </message>
    <message>
        <source>It states none.</source>
        <translation>它未声明。</translation>
    </message>
    <message>
        <source>It stopped at its limit of rollouts. Shrinking the result may reduce it further.</source>
        <translation>已达到推演次数上限。再次精简该结果或许能进一步缩小。</translation>
    </message>
    <message>
        <source>It was shrunk from {1} actors and {2} s, with this failure: {3}.</source>
        <translation>它由 {1} 个参与者、{2} s 精简而来，失败情况为：{3:t}。</translation>
    </message>
    <message>
        <source>Listing the folder</source>
        <translation>正在列出文件夹内容</translation>
    </message>
    <message>
        <source>Looking for parameters</source>
        <translation>正在查找参数</translation>
    </message>
    <message>
        <source>Looking for scenarios</source>
        <translation>正在查找场景</translation>
    </message>
    <message>
        <source>Makes roads and scenery of OpenStreetMap extracts.</source>
        <translation>根据 OpenStreetMap 数据片段生成道路和景物。</translation>
    </message>
    <message>
        <source>Minor roads ({1}) were left out, and the option roads=all keeps them: {2}.</source>
        <translation>已略去次要道路（{1}），使用选项 roads=all 可保留：{2}。</translation>
    </message>
    <message>
        <source>No criterion names a requirement.</source>
        <translation>没有准则引用需求。</translation>
    </message>
    <message>
        <source>None: all motion was scripted or the driver&apos;s.</source>
        <translation>无：所有运动均来自脚本或驾驶者。</translation>
    </message>
    <message>
        <source>Numbers that were rounded: {1}.</source>
        <translation>已取整的数值：{1}。</translation>
    </message>
    <message>
        <source>OSI trace</source>
        <translation>OSI 记录</translation>
    </message>
    <message>
        <source>On two-way ways with an odd number of lanes ({1}), the middle one is for turning: {2}.</source>
        <translation>在车道数为奇数的双向道路（{1}）上，中间车道用于转向：{2}。</translation>
    </message>
    <message>
        <source>On two-way ways with an odd number of lanes ({1}), the way&apos;s own direction has one more: {2}.</source>
        <translation>在车道数为奇数的双向道路（{1}）上，道路自身方向多一条车道：{2}。</translation>
    </message>
    <message>
        <source>On ways with lanes for buses or other chosen vehicles ({1}), all traffic uses those: {2}.</source>
        <translation>在设有公交或其他车辆专用车道的道路（{1}）上，所有车辆都可使用这些车道：{2}。</translation>
    </message>
    <message>
        <source>Only a case that passes or fails covers anything. Its road is that of the 3 s before its key moment, and its road users are those within 10 m or 4 s of the ego.</source>
        <translation>只有通过或未通过的用例才计入覆盖。其道路取关键时刻前 3 s 所在的道路，其交通参与者取距主车 10 m 或 4 s 以内者。</translation>
    </message>
    <message>
        <source>Only the cases that locate the boundary were run. The results of {1} more are estimates, which count nowhere.</source>
        <translation>只运行了用于确定边界的用例。另外 {1} 个的结果为估计值，不计入任何统计。</translation>
    </message>
    <message>
        <source>OpenSSL has no SHA-256</source>
        <translation>OpenSSL 不提供 SHA-256</translation>
    </message>
    <message>
        <source>Pavements and cycle tracks that are mapped apart from their ways ({1}) lie directly beside them: {2}.</source>
        <translation>与所属道路分开绘制的人行道和自行车道（{1}）紧邻道路布置：{2}。</translation>
    </message>
    <message>
        <source>Places and shapes buildings, walls, hedges, trees and other scenery.</source>
        <translation>放置建筑、墙、绿篱、树木及其他景物，并调整其形状。</translation>
    </message>
    <message>
        <source>Reading the reports</source>
        <translation>正在读取报告</translation>
    </message>
    <message>
        <source>Reading the scenarios</source>
        <translation>正在读取场景</translation>
    </message>
    <message>
        <source>Reads ASAM OpenDRIVE 1.4 to 1.9 roads, and writes 1.7 or the opened file with its edits.</source>
        <translation>读取 ASAM OpenDRIVE 1.4 至 1.9 道路，写出 1.7 或带有修改的原文件。</translation>
    </message>
    <message>
        <source>Reads and writes Lanelet2 maps.</source>
        <translation>读写 Lanelet2 地图。</translation>
    </message>
    <message>
        <source>Reads and writes tracks as CSV, and reads sketches, GPX and SUMO&apos;s floating car data.</source>
        <translation>读写 CSV 轨迹，并读取草绘、GPX 和 SUMO 浮动车数据。</translation>
    </message>
    <message>
        <source>Reads prompts and reports with a language model of yours, once you name its endpoint.</source>
        <translation>指定端点后，用您自己的语言模型解读提示词和报告。</translation>
    </message>
    <message>
        <source>Removing actors and events</source>
        <translation>正在删除参与者和事件</translation>
    </message>
    <message>
        <source>Reproducing the failure</source>
        <translation>正在复现失败</translation>
    </message>
    <message>
        <source>Road {1} was shortened by {2} m to make room at junction {3}.</source>
        <translation>道路 {1} 缩短了 {2} m，以便在路口 {3} 留出空间。</translation>
    </message>
    <message>
        <source>Roads with nodes that the file lacks ({1}) end at those: {2}.</source>
        <translation>所含节点在文件中缺失的道路（{1}）止于这些节点处：{2}。</translation>
    </message>
    <message>
        <source>Rollouts advance in steps of 0.1 s. Road users are boxes whose braking and cornering are held to the road&apos;s grip. A planner is given lists of objects, and no sensor&apos;s raw data.</source>
        <translation>推演以 0.1 s 为步长。交通参与者为包围盒，其制动和转弯受路面附着力限制。规划器获得的是目标列表，而非传感器原始数据。</translation>
    </message>
    <message>
        <source>Rounding numbers</source>
        <translation>正在对数值取整</translation>
    </message>
    <message>
        <source>Scenarios: {1}. Still to review: {2}.</source>
        <translation>场景：{1}。待评审：{2}。</translation>
    </message>
    <message>
        <source>Scenery that reached onto a lane or a pavement ({1}) was cut back, moved aside or left out: {2}.</source>
        <translation>侵入车道或人行道的景物（{1}）已被裁剪、移开或略去：{2}。</translation>
    </message>
    <message>
        <source>Scenery without a height ({1}) has the usual one: {2}.</source>
        <translation>没有高度的景物（{1}）采用常规高度：{2}。</translation>
    </message>
    <message>
        <source>Shades what an actor cannot see, and edits the ego&apos;s sensors and actuators.</source>
        <translation>用阴影标出参与者看不到的区域，并编辑主车的传感器和执行器。</translation>
    </message>
    <message>
        <source>Shows a picture to trace over, a ruler, and latitude and longitude.</source>
        <translation>显示供描绘的底图、标尺和经纬度。</translation>
    </message>
    <message>
        <source>Shows checks, findings and criticality plots, and keeps notes, sign-offs and the review queue.</source>
        <translation>显示检查、发现的问题和危险度曲线，并保存备注、签核和评审队列。</translation>
    </message>
    <message>
        <source>Shows the scenario in 3D, and renders that as a picture or a video.</source>
        <translation>以 3D 显示场景，并将其渲染为图片或视频。</translation>
    </message>
    <message>
        <source>Shows what a prompt was understood to ask, to be corrected, and the standard cases. Reads many reports at once.</source>
        <translation>显示对提示词的理解以供更正，并提供标准工况。可批量读取报告。</translation>
    </message>
    <message>
        <source>Since the campaign of {1}: {2} newly failing, {3} newly not tested, {4} fixed, {5} no longer run.</source>
        <translation>自 {1} 的批量测试以来：新增未通过 {2} 个，新增未测试 {3} 个，已修复 {4} 个，不再运行 {5} 个。</translation>
    </message>
    <message>
        <source>Speed limits that hold only at times ({1}) were not read: {2}.</source>
        <translation>未读取仅在特定时段有效的限速（{1}）：{2}。</translation>
    </message>
    <message>
        <source>Starting later</source>
        <translation>正在推迟起点</translation>
    </message>
    <message>
        <source>Streets in a town that say nothing of pavements ({1}) have them, 2 m wide: {2}.</source>
        <translation>未注明人行道的城区街道（{1}）设有 2 m 宽的人行道：{2}。</translation>
    </message>
    <message>
        <source>Testing</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Tests one driver in folders of scenarios and in ready-made suites, and writes the evidence.</source>
        <translation>用场景文件夹和现成测试集测试一个驾驶者，并写出证据。</translation>
    </message>
    <message>
        <source>The careful driver is the careful and competent human driver of UN Regulation No. 157, which only brakes. It drives each failed case from its start. How it follows a leader, and notices crossing traffic, is Nearmiss&apos;s own. A failure that it does not avoid is still a failure here.</source>
        <translation>谨慎驾驶员即联合国第 157 号法规中谨慎且胜任的人类驾驶员，只采取制动。它从头驾驶每个未通过的用例。其跟车和察觉横向来车的方式由 Nearmiss 自行定义。它未能避免的失败在此仍算作失败。</translation>
    </message>
    <message>
        <source>The command names none.</source>
        <translation>命令中未指定。</translation>
    </message>
    <message>
        <source>The first {1} are listed.</source>
        <translation>已列出前 {1} 个。</translation>
    </message>
    <message>
        <source>The ground is level, as OpenStreetMap has no heights.</source>
        <translation>OpenStreetMap 不含高程，因此地面是平的。</translation>
    </message>
    <message>
        <source>The latitude and longitude around which to crop an OpenStreetMap map</source>
        <translation>裁剪 OpenStreetMap 地图时所用中心的纬度和经度</translation>
    </message>
    <message>
        <source>The latitude and longitude to crop around, such as 52.4751, 13.4295</source>
        <translation>裁剪中心的纬度和经度，例如 52.4751, 13.4295</translation>
    </message>
    <message>
        <source>The map is cropped to {1} m around there.</source>
        <translation>地图已裁剪至该处周围 {1} m。</translation>
    </message>
    <message>
        <source>The model of {1}, {2}: {3}</source>
        <translation>{1} 的模型 {2}：{3:t}</translation>
    </message>
    <message>
        <source>The new road is road {1}.</source>
        <translation>新道路为道路 {1}。</translation>
    </message>
    <message>
        <source>The rest of road {1} is now road {2}.</source>
        <translation>道路 {1} 的其余部分现为道路 {2}。</translation>
    </message>
    <message>
        <source>The road was not changed, because it was opened, edited, extended or made from a photo. A new prompt makes another.</source>
        <translation>道路未改动，因为它是打开的、经过编辑或延长的，或由照片生成的。新的提示词会生成另一条道路。</translation>
    </message>
    <message>
        <source>The side that traffic keeps to on an OpenStreetMap map: left or right</source>
        <translation>OpenStreetMap 地图上的行驶侧：left 或 right</translation>
    </message>
    <message>
        <source>The side that traffic keeps to: left or right</source>
        <translation>行驶侧：left 或 right</translation>
    </message>
    <message>
        <source>The text gave a road and its traffic, but no event.</source>
        <translation>文本给出了道路及其交通，但没有事件。</translation>
    </message>
    <message>
        <source>The text was read by a language model of the user&apos;s choice.</source>
        <translation>文本由用户选择的语言模型解读。</translation>
    </message>
    <message>
        <source>The user has accepted this: {1}</source>
        <translation>用户已接受此项：{1:t}</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>无。</translation>
    </message>
    <message>
        <source>These actors have lost their lane, and start in the next: {1}.</source>
        <translation>这些参与者所在的车道已不存在，改从相邻车道出发：{1}。</translation>
    </message>
    <message>
        <source>These actors now start off the road: {1}.</source>
        <translation>这些参与者现在从道路之外出发：{1}。</translation>
    </message>
    <message>
        <source>These are the {1} most critical. table.csv and cases.jsonl have all.</source>
        <translation>以下是最危险的 {1} 个。table.csv 和 cases.jsonl 包含全部。</translation>
    </message>
    <message>
        <source>These cases did not test the driver. They count as neither a pass nor a failure, and cover nothing.</source>
        <translation>这些用例未能测试驾驶者。它们既不算通过也不算未通过，也不计入覆盖。</translation>
    </message>
    <message>
        <source>These follow the tracks that they had among the others: {1}.</source>
        <translation>这些参与者沿用其他参与者在场时的轨迹：{1}。</translation>
    </message>
    <message>
        <source>These lights were timed anew, to take turns with the new one: {1}.</source>
        <translation>这些信号灯已重新配时，以便与新信号灯轮流放行：{1}。</translation>
    </message>
    <message>
        <source>These results are out of date: {1}.</source>
        <translation>这些结果已过时：{1:t}。</translation>
    </message>
    <message>
        <source>Things on the roads that have no effect here ({1}) were left out: {2}.</source>
        <translation>已略去道路上在此不起作用的设施（{1}）：{2}。</translation>
    </message>
    <message>
        <source>This is a part of the scenarios&apos; values: {1} further combinations were not run.</source>
        <translation>这只是场景取值的一部分：另有 {1} 个组合未运行。</translation>
    </message>
    <message>
        <source>This rollout has an impact, which only the CPU computes, so it was made there.</source>
        <translation>此次推演含有碰撞，而碰撞只能由 CPU 计算，因此在 CPU 上完成。</translation>
    </message>
    <message>
        <source>This scenery was in the road&apos;s way, and was cut or removed: {1}.</source>
        <translation>这些景物挡住了道路，已被裁剪或删除：{1}。</translation>
    </message>
    <message>
        <source>Times rollouts, scenes, metrics, rendering and sight on this machine.</source>
        <translation>测量本机上推演、场景、指标、渲染和视线计算的耗时。</translation>
    </message>
    <message>
        <source>Turn arrows that do not match their way&apos;s number of lanes ({1}) were not read: {2}.</source>
        <translation>未读取与所在道路车道数不符的导向箭头（{1}）：{2}。</translation>
    </message>
    <message>
        <source>Turn restrictions that hold only at times or for other vehicles, or are incomplete ({1}), were not read: {2}.</source>
        <translation>未读取仅在特定时段或对其他车辆有效、或不完整的转向限制（{1}）：{2}。</translation>
    </message>
    <message>
        <source>Turn restrictions that lead through several junctions ({1}) are not obeyed: {2}.</source>
        <translation>不遵守跨越多个路口的转向限制（{1}）：{2}。</translation>
    </message>
    <message>
        <source>Two-way ways with one lane ({1}) have a narrow lane each way: {2}.</source>
        <translation>只有一条车道的双向道路（{1}）每个方向各设一条窄车道：{2}。</translation>
    </message>
    <message>
        <source>UN R157&apos;s careful driver avoids {1} of the {2}, which fall into {3}.</source>
        <translation>UN R157 谨慎驾驶员避免了 {2} 中的 {1} 个，这些失败分为 {3}。</translation>
    </message>
    <message>
        <source>Ways that are no roads ({1}) were left out: {2}.</source>
        <translation>已略去不是道路的路径（{1}）：{2}。</translation>
    </message>
    <message>
        <source>Ways with no speed limit at all ({1}) have 130 km/h: {2}.</source>
        <translation>完全不限速的道路（{1}）采用 130 km/h：{2}。</translation>
    </message>
    <message>
        <source>Ways without a number of lanes ({1}) have that of the same street, or else the usual one: {2}.</source>
        <translation>未注明车道数的道路（{1}）采用同一街道的车道数，否则采用常规值：{2}。</translation>
    </message>
    <message>
        <source>Ways without a speed limit ({1}) have that of similar ways, or else the usual one: {2}.</source>
        <translation>未注明限速的道路（{1}）采用同类道路的限速，否则采用常规值：{2}。</translation>
    </message>
    <message>
        <source>Ways without a width ({1}) have lanes of the usual one: {2}.</source>
        <translation>未注明宽度的道路（{1}）采用常规车道宽度：{2}。</translation>
    </message>
    <message>
        <source>Which roads of an OpenStreetMap map to keep: main, streets or all</source>
        <translation>保留 OpenStreetMap 地图中的哪些道路：main、streets 或 all</translation>
    </message>
    <message>
        <source>Which to keep: main, streets, or all, with driveways and parking aisles</source>
        <translation>保留哪些道路：main、streets，或 all（含出入口和停车场通道）</translation>
    </message>
    <message>
        <source>Writes ASAM OSI traces, and lets an OSMP FMU drive the ego.</source>
        <translation>写出 ASAM OSI 记录，并可由 OSMP FMU 驾驶主车。</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>正在写入报告</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; after the FMU is not of the form NAME=VALUE</source>
        <translation>FMU 之后的“{1}”不是 NAME=VALUE 的形式</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; has to be a list</source>
        <translation>“{1}”必须是列表</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; has to be a text</source>
        <translation>“{1}”必须是文本</translation>
    </message>
    <message>
        <source>&quot;{1}&quot; is none of {2}</source>
        <translation>“{1}”不是 {2} 之一</translation>
    </message>
    <message>
        <source>a boundary is found from at most {1} runs</source>
        <translation>确定边界最多使用 {1} 次运行</translation>
    </message>
    <message>
        <source>a crossing is {1} to {2} m wide</source>
        <translation>人行横道的宽度为 {1} 至 {2} m</translation>
    </message>
    <message>
        <source>a lane needs a length</source>
        <translation>车道需要有长度</translation>
    </message>
    <message>
        <source>a lane of road {1} ends too far from the next, on road {2}, to be linked to it</source>
        <translation>道路 {1} 的一条车道的终点离道路 {2} 上的下一条车道太远，无法连接</translation>
    </message>
    <message>
        <source>a list may hold only numbers and texts</source>
        <translation>列表只能包含数字和文本</translation>
    </message>
    <message>
        <source>a new road has two points or more, a speed limit, and 1 to {1} lanes in the direction of drawing, which are {2} to {3} m wide</source>
        <translation>新道路须有至少两个点和限速，并沿绘制方向有 1 至 {1} 条车道，宽 {2} 至 {3} m</translation>
    </message>
    <message>
        <source>a planner</source>
        <translation>规划器</translation>
    </message>
    <message>
        <source>a point is moved by {1} km at most</source>
        <translation>一个点最多移动 {1} km</translation>
    </message>
    <message>
        <source>a program&apos;s output cannot be opened: {1}</source>
        <translation>无法打开程序的输出：{1}</translation>
    </message>
    <message>
        <source>a road has 0 to {1} driving lanes on each side</source>
        <translation>道路每侧有 0 至 {1} 条行车道</translation>
    </message>
    <message>
        <source>a road user has at most {1} actions; pass one over first</source>
        <translation>一个交通参与者最多有 {1} 个动作；请先略过一个</translation>
    </message>
    <message>
        <source>a sensor cannot be called &quot;{1}&quot;; it needs a name without a point, a comma or an equals sign</source>
        <translation>传感器不能命名为“{1}”；名称中不能有点号、逗号或等号</translation>
    </message>
    <message>
        <source>a sensor has no &quot;{1}&quot;; it has {2}</source>
        <translation>传感器没有“{1}”；它有 {2}</translation>
    </message>
    <message>
        <source>a shape is too tangled to be worked with</source>
        <translation>某个形状过于缠绕，无法处理</translation>
    </message>
    <message>
        <source>a speed limit is {1} to {2} km/h</source>
        <translation>限速为 {1} 至 {2} km/h</translation>
    </message>
    <message>
        <source>a suite has at most {1} values</source>
        <translation>测试集最多有 {1} 个取值</translation>
    </message>
    <message>
        <source>a taper is {1} to {2} m long</source>
        <translation>渐变段的长度为 {1} 至 {2} m</translation>
    </message>
    <message>
        <source>a turn lane is for turning left, right or round</source>
        <translation>转向车道用于左转、右转或掉头</translation>
    </message>
    <message>
        <source>actor &quot;{1}&quot; has a mass of {2} kg; a mass is from {3} to {4} kg</source>
        <translation>参与者“{1}”的质量为 {2} kg；质量应为 {3} 至 {4} kg</translation>
    </message>
    <message>
        <source>barrier</source>
        <translation>护栏</translation>
    </message>
    <message>
        <source>begins after {1} has crashed</source>
        <translation>在 {1} 发生碰撞后才开始</translation>
    </message>
    <message>
        <source>building</source>
        <translation>建筑</translation>
    </message>
    <message>
        <source>camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>cannot be read as a picture ({1})</source>
        <translation>无法作为图片读取（{1}）</translation>
    </message>
    <message>
        <source>cannot be read as glTF: {1}</source>
        <translation>无法作为 glTF 读取：{1:t}</translation>
    </message>
    <message>
        <source>cannot be unpacked: {1}</source>
        <translation>无法解压：{1:t}</translation>
    </message>
    <message>
        <source>does not exist, or is no file</source>
        <translation>不存在或不是文件</translation>
    </message>
    <message>
        <source>does not say where it is</source>
        <translation>未注明其位置</translation>
    </message>
    <message>
        <source>driver for the ego&apos;s sensors and actuators</source>
        <translation>使用主车传感器和执行器的驾驶者</translation>
    </message>
    <message>
        <source>each of &quot;vary&quot; has to give parameters their values</source>
        <translation>“vary”的每一项都必须给出参数的取值</translation>
    </message>
    <message>
        <source>each piece of scenery needs an id of its own, and &quot;{1}&quot; is none</source>
        <translation>每个景物都需要唯一的 ID，而“{1}”不是</translation>
    </message>
    <message>
        <source>ends below its start</source>
        <translation>的终点小于起点</translation>
    </message>
    <message>
        <source>everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>fixed</source>
        <translation>已修复</translation>
    </message>
    <message>
        <source>give a folder, a scenario or a suite to test</source>
        <translation>请指定要测试的文件夹、场景或测试集</translation>
    </message>
    <message>
        <source>has a negative {1}</source>
        <translation>的 {1} 为负</translation>
    </message>
    <message>
        <source>has an impossible length or distance</source>
        <translation>的长度或距离无效</translation>
    </message>
    <message>
        <source>has more than the limit of {1} km of road</source>
        <translation>的道路超过 {1} km 的上限</translation>
    </message>
    <message>
        <source>has more than the limit of {1} pieces of scenery</source>
        <translation>的景物超过 {1} 个的上限</translation>
    </message>
    <message>
        <source>has more than {1} reports; split it</source>
        <translation>包含超过 {1} 份报告；请拆分</translation>
    </message>
    <message>
        <source>has more than {1} triangles</source>
        <translation>包含超过 {1} 个三角形</translation>
    </message>
    <message>
        <source>has neither roads of OpenStreetMap nor lanelets</source>
        <translation>既没有 OpenStreetMap 道路，也没有 lanelet</translation>
    </message>
    <message>
        <source>has next to no values in its range</source>
        <translation>在其范围内几乎没有取值</translation>
    </message>
    <message>
        <source>has no OSI messages, so it is no OSMP model</source>
        <translation>没有 OSI 消息，因此不是 OSMP 模型</translation>
    </message>
    <message>
        <source>has no key &quot;{1}&quot;; it has {2}</source>
        <translation>没有键“{1}”；它有 {2}</translation>
    </message>
    <message>
        <source>has no pixels</source>
        <translation>没有像素</translation>
    </message>
    <message>
        <source>has no reports</source>
        <translation>没有报告</translation>
    </message>
    <message>
        <source>has no shape</source>
        <translation>没有形状</translation>
    </message>
    <message>
        <source>has no street for cars</source>
        <translation>没有供汽车通行的街道</translation>
    </message>
    <message>
        <source>has no street within {1} m of that place</source>
        <translation>在该位置 {1} m 以内没有街道</translation>
    </message>
    <message>
        <source>has no text</source>
        <translation>没有文本</translation>
    </message>
    <message>
        <source>has no track whose points have times; a planned route says where, but not when</source>
        <translation>没有带时间的轨迹；规划的路线只有位置，没有时间</translation>
    </message>
    <message>
        <source>has no variable {1}, which a planner needs; it has {2}</source>
        <translation>缺少规划器所需的变量 {1}；它有 {2}</translation>
    </message>
    <message>
        <source>has no weights to draw by</source>
        <translation>没有可用于抽样的权重</translation>
    </message>
    <message>
        <source>has no width and centre line</source>
        <translation>没有宽度和中心线</translation>
    </message>
    <message>
        <source>has no {1} at its top, so it is no FMU</source>
        <translation>顶层没有 {1}，因此不是 FMU</translation>
    </message>
    <message>
        <source>has no {1}; build it for Linux</source>
        <translation>缺少 {1}；请为 Linux 构建</translation>
    </message>
    <message>
        <source>has no {1}; it has binaries for {2}</source>
        <translation>缺少 {1}；它有适用于 {2} 的二进制文件</translation>
    </message>
    <message>
        <source>has the columns time, id, lat, lon and type, and no others</source>
        <translation>应有 time、id、lat、lon 和 type 列，且没有其他列</translation>
    </message>
    <message>
        <source>has to be an object with the keys {1}</source>
        <translation>必须是含有键 {1} 的对象</translation>
    </message>
    <message>
        <source>has too few corners</source>
        <translation>的顶点太少</translation>
    </message>
    <message>
        <source>hedge</source>
        <translation>绿篱</translation>
    </message>
    <message>
        <source>hidden behind</source>
        <translation>遮挡物</translation>
    </message>
    <message>
        <source>holds more than {1} GB or {2} files</source>
        <translation>包含超过 {1} GB 或 {2} 个文件</translation>
    </message>
    <message>
        <source>holds the path &quot;{1}&quot;, which does not stay inside it</source>
        <translation>包含指向其外部的路径“{1}”</translation>
    </message>
    <message>
        <source>holes in the outlines of objects</source>
        <translation>物体轮廓中的孔洞</translation>
    </message>
    <message>
        <source>how it ends</source>
        <translation>结局如何</translation>
    </message>
    <message>
        <source>is neither a JSON object nor a text</source>
        <translation>既不是 JSON 对象也不是文本</translation>
    </message>
    <message>
        <source>is no ZIP archive, or is damaged ({1})</source>
        <translation>不是 ZIP 压缩包，或已损坏（{1}）</translation>
    </message>
    <message>
        <source>is not GPX: its root element is &lt;{1}&gt;</source>
        <translation>不是 GPX：其根元素为 &lt;{1}&gt;</translation>
    </message>
    <message>
        <source>is not a .gltf or .glb file</source>
        <translation>不是 .gltf 或 .glb 文件</translation>
    </message>
    <message>
        <source>is not a review that Nearmiss wrote</source>
        <translation>不是 Nearmiss 写出的评审记录</translation>
    </message>
    <message>
        <source>is not a text file; save its text as .txt</source>
        <translation>不是文本文件；请将其文本保存为 .txt</translation>
    </message>
    <message>
        <source>is not for co-simulation; export it as such</source>
        <translation>不适用于联合仿真；请按联合仿真方式导出</translation>
    </message>
    <message>
        <source>is of FMI version &quot;{1}&quot;, and not of 2 or 3</source>
        <translation>的 FMI 版本为“{1}”，而不是 2 或 3</translation>
    </message>
    <message>
        <source>is repeated too often</source>
        <translation>重复次数过多</translation>
    </message>
    <message>
        <source>it cannot be checked without the Review plugin</source>
        <translation>没有 Review 插件无法检查</translation>
    </message>
    <message>
        <source>it crashed with signal {1} ({2}).</source>
        <translation>它因信号 {1}（{2}）而崩溃。</translation>
    </message>
    <message>
        <source>it did not answer within {1} s.{2}</source>
        <translation>它未在 {1} s 内应答。{2}</translation>
    </message>
    <message>
        <source>it does not fail with this driver, and is not tested: {1}</source>
        <translation>使用此驾驶者时它并未失败，而是未测试：{1:t}</translation>
    </message>
    <message>
        <source>it does not follow the schema</source>
        <translation>它不符合规定的结构</translation>
    </message>
    <message>
        <source>it ended without an answer.</source>
        <translation>它未应答就结束了。</translation>
    </message>
    <message>
        <source>it has left by then</source>
        <translation>届时它已离开</translation>
    </message>
    <message>
        <source>it has no parameter &quot;{1}&quot;; it has {2}</source>
        <translation>它没有参数“{1}”；它有 {2}</translation>
    </message>
    <message>
        <source>it has no parameters</source>
        <translation>它没有参数</translation>
    </message>
    <message>
        <source>it has too many phrases</source>
        <translation>它包含的短语过多</translation>
    </message>
    <message>
        <source>it needs desktop OpenGL 3.2, and this display offers {1}.{2}</source>
        <translation>需要桌面版 OpenGL 3.2，而此显示环境提供的是 {1}.{2}</translation>
    </message>
    <message>
        <source>it passes with this driver, so there is no failure to keep</source>
        <translation>使用此驾驶者时它能通过，因此没有可保留的失败</translation>
    </message>
    <message>
        <source>it was cut off; give the model a longer context</source>
        <translation>它被截断了；请为模型设置更长的上下文</translation>
    </message>
    <message>
        <source>it wrote more than 64 MiB for one answer</source>
        <translation>它的单次应答超过了 64 MiB</translation>
    </message>
    <message>
        <source>its TrafficUpdate has no position, velocity or acceleration for the host vehicle</source>
        <translation>其 TrafficUpdate 没有主车的位置、速度或加速度</translation>
    </message>
    <message>
        <source>its TrafficUpdate has no update for the host vehicle, whose id is {1}</source>
        <translation>其 TrafficUpdate 没有主车（ID 为 {1}）的更新</translation>
    </message>
    <message>
        <source>its objects have more than {1} points</source>
        <translation>其物体的点数超过 {1}</translation>
    </message>
    <message>
        <source>its parameter {1} is a number, and &quot;{2}&quot; is none</source>
        <translation>其参数 {1} 应为数字，而“{2}”不是</translation>
    </message>
    <message>
        <source>its parameter {1} is a whole number from {2} to {3}, and not {4}</source>
        <translation>其参数 {1} 应为 {2} 至 {3} 的整数，而不是 {4}</translation>
    </message>
    <message>
        <source>its parameter {1} is true or false, and not &quot;{2}&quot;</source>
        <translation>其参数 {1} 应为 true 或 false，而不是“{2}”</translation>
    </message>
    <message>
        <source>its pixels have no size</source>
        <translation>其像素没有尺寸</translation>
    </message>
    <message>
        <source>its values break the scenario&apos;s constraints</source>
        <translation>其取值违反了场景的约束</translation>
    </message>
    <message>
        <source>its version has no mass of a vehicle, such as that of {1}</source>
        <translation>其版本不支持车辆质量，例如 {1} 的质量</translation>
    </message>
    <message>
        <source>its {1} is no OSI message</source>
        <translation>其 {1} 不是 OSI 消息</translation>
    </message>
    <message>
        <source>lane {1} of road {2} is under {3} m wide; widen it first</source>
        <translation>道路 {2} 的车道 {1} 宽度不足 {3} m；请先加宽</translation>
    </message>
    <message>
        <source>lidar</source>
        <translation>激光雷达</translation>
    </message>
    <message>
        <source>lies away from this map; if it is in a national grid, put a .prj file that names it beside it</source>
        <translation>远离此地图；若它采用国家坐标系，请在旁边放一个注明该坐标系的 .prj 文件</translation>
    </message>
    <message>
        <source>line of sight</source>
        <translation>视线</translation>
    </message>
    <message>
        <source>lists no &quot;scenarios&quot;</source>
        <translation>未列出“scenarios”</translation>
    </message>
    <message>
        <source>more than {1} roads meet at node {2}</source>
        <translation>超过 {1} 条道路在节点 {2} 相交</translation>
    </message>
    <message>
        <source>needs either a &quot;prompt&quot; or a &quot;file&quot;</source>
        <translation>需要“prompt”或“file”二者之一</translation>
    </message>
    <message>
        <source>new case</source>
        <translation>新用例</translation>
    </message>
    <message>
        <source>newly an error</source>
        <translation>新增错误</translation>
    </message>
    <message>
        <source>newly fails</source>
        <translation>新增未通过</translation>
    </message>
    <message>
        <source>no road leaves the junction that way from road {1}</source>
        <translation>从道路 {1} 出发，没有道路朝该方向驶出路口</translation>
    </message>
    <message>
        <source>no scenario declares a range for a parameter &quot;{1}&quot;</source>
        <translation>没有场景为参数“{1}”声明范围</translation>
    </message>
    <message>
        <source>no scenario has a parameter &quot;{1}&quot;; `nearmiss report` lists those of one</source>
        <translation>没有场景含有参数“{1}”；`nearmiss report` 可列出某个场景的参数</translation>
    </message>
    <message>
        <source>no such lane of road {1} leads into the junction</source>
        <translation>道路 {1} 没有这样的车道通入路口</translation>
    </message>
    <message>
        <source>no traffic on road {1} goes that way</source>
        <translation>道路 {1} 上没有朝该方向的车流</translation>
    </message>
    <message>
        <source>nobody can be replayed</source>
        <translation>没有可回放的参与者</translation>
    </message>
    <message>
        <source>now tested</source>
        <translation>现已测试</translation>
    </message>
    <message>
        <source>objects other than crossings and scenery</source>
        <translation>人行横道和景物以外的物体</translation>
    </message>
    <message>
        <source>objects whose size changes along the road, which got their mean size</source>
        <translation>尺寸沿道路变化的物体（已取其平均尺寸）</translation>
    </message>
    <message>
        <source>on which words of the text the language model has drawn</source>
        <translation>语言模型依据了文本中的哪些词</translation>
    </message>
    <message>
        <source>one-way {1} {2}</source>
        <translation>单向 {1} {2}</translation>
    </message>
    <message>
        <source>parked row</source>
        <translation>成排停放的车辆</translation>
    </message>
    <message>
        <source>pole</source>
        <translation>立杆</translation>
    </message>
    <message>
        <source>radar</source>
        <translation>毫米波雷达</translation>
    </message>
    <message>
        <source>road {1} ends there already</source>
        <translation>道路 {1} 已在该处结束</translation>
    </message>
    <message>
        <source>road {1} has a crossing there already</source>
        <translation>道路 {1} 在该处已有人行横道</translation>
    </message>
    <message>
        <source>road {1} has no crossing there</source>
        <translation>道路 {1} 在该处没有人行横道</translation>
    </message>
    <message>
        <source>road {1} has no junction with connecting roads at that end</source>
        <translation>道路 {1} 的该端没有带连接道路的路口</translation>
    </message>
    <message>
        <source>road {1} has no lane {2} there</source>
        <translation>道路 {1} 在该处没有车道 {2}</translation>
    </message>
    <message>
        <source>road {1} is part of junction {2}, which is fitted to its arms; edit one of those</source>
        <translation>道路 {1} 属于路口 {2}，而路口随其进口道拟合；请编辑其中一条进口道</translation>
    </message>
    <message>
        <source>road {1} is {2} m long, so it has no s = {3}</source>
        <translation>道路 {1} 长 {2} m，因此没有 s = {3}</translation>
    </message>
    <message>
        <source>road {1} would be steeper than {2}%</source>
        <translation>道路 {1} 的坡度将超过 {2}%</translation>
    </message>
    <message>
        <source>road {1} would bend too tightly for its width</source>
        <translation>相对于其宽度，道路 {1} 的弯道将过急</translation>
    </message>
    <message>
        <source>road {1} would double back on itself</source>
        <translation>道路 {1} 将折回到自身</translation>
    </message>
    <message>
        <source>road {1} would have no lane left; delete it instead</source>
        <translation>道路 {1} 将不剩任何车道；请改为删除该道路</translation>
    </message>
    <message>
        <source>road {1} would run into road {2}</source>
        <translation>道路 {1} 将与道路 {2} 相撞</translation>
    </message>
    <message>
        <source>roads {1} and {2} are linked, and cannot be one road since their s runs opposite ways</source>
        <translation>道路 {1} 和 {2} 已连接，但二者的 s 方向相反，无法合为一条</translation>
    </message>
    <message>
        <source>roads {1} and {2} are not linked, and have no two open ends to join</source>
        <translation>道路 {1} 和 {2} 未连接，也没有两个可相接的开放端</translation>
    </message>
    <message>
        <source>scenery</source>
        <translation>景物</translation>
    </message>
    <message>
        <source>scenery &quot;{1}&quot; has an impossible position</source>
        <translation>景物“{1}”的位置无效</translation>
    </message>
    <message>
        <source>scenery &quot;{1}&quot; has more than {2} corners</source>
        <translation>景物“{1}”的顶点超过 {2} 个</translation>
    </message>
    <message>
        <source>scenery &quot;{1}&quot; needs a height and a width of up to {2} m</source>
        <translation>景物“{1}”需要不超过 {2} m 的高度和宽度</translation>
    </message>
    <message>
        <source>scenery &quot;{1}&quot; needs one rise for each point, or none</source>
        <translation>景物“{1}”须每个点各有一个抬升量，或全都没有</translation>
    </message>
    <message>
        <source>scenery &quot;{1}&quot; needs three corners, or a point and a width</source>
        <translation>景物“{1}”需要三个顶点，或一个点和宽度</translation>
    </message>
    <message>
        <source>sensors</source>
        <translation>传感器</translation>
    </message>
    <message>
        <source>shelter</source>
        <translation>候车亭</translation>
    </message>
    <message>
        <source>shows another place than this map</source>
        <translation>显示的地点与此地图不同</translation>
    </message>
    <message>
        <source>signals that are invalidated</source>
        <translation>已作废的信号</translation>
    </message>
    <message>
        <source>squeue does not answer, and the same command goes on once it does: {1}</source>
        <translation>squeue 无应答；待其恢复后，同一命令可继续运行：{1}</translation>
    </message>
    <message>
        <source>such a lane is {1} to {2} m wide</source>
        <translation>此类车道的宽度为 {1} 至 {2} m</translation>
    </message>
    <message>
        <source>temporary lane layers and links to them, in place of which the permanent lanes are driven</source>
        <translation>临时车道层及指向它们的连接（改用永久车道行驶）</translation>
    </message>
    <message>
        <source>that stretch of road {1} is too short for a taper</source>
        <translation>道路 {1} 的该路段太短，无法设置渐变段</translation>
    </message>
    <message>
        <source>the OpenGL driver does not start</source>
        <translation>OpenGL 驱动程序无法启动</translation>
    </message>
    <message>
        <source>the OpenGL driver gave no picture</source>
        <translation>OpenGL 驱动程序未输出图像</translation>
    </message>
    <message>
        <source>the condition &quot;{1}&quot; is written as the distance at which it held in the rollout</source>
        <translation>条件“{1:t}”被写为它在推演中成立时的距离</translation>
    </message>
    <message>
        <source>the condition &quot;{1}&quot; is written as the times at which it held in the rollout</source>
        <translation>条件“{1:t}”被写为它在推演中成立的时间</translation>
    </message>
    <message>
        <source>the driving side of an OpenDRIVE map cannot be changed</source>
        <translation>无法修改 OpenDRIVE 地图的行驶侧</translation>
    </message>
    <message>
        <source>the ego has no sensor called &quot;{1}&quot;</source>
        <translation>主车没有名为“{1}”的传感器</translation>
    </message>
    <message>
        <source>the ego has {1} sensors, and the limit is {2}</source>
        <translation>主车有 {1} 个传感器，上限为 {2}</translation>
    </message>
    <message>
        <source>the ego is to perceive by sensors, but has none</source>
        <translation>主车应通过传感器感知，但没有传感器</translation>
    </message>
    <message>
        <source>the file of the case {1} lies outside the results&apos; folder</source>
        <translation>用例 {1} 的文件位于结果文件夹之外</translation>
    </message>
    <message>
        <source>the file of this reviewed case is missing</source>
        <translation>此已评审用例的文件缺失</translation>
    </message>
    <message>
        <source>the impact of &quot;{1}&quot; and &quot;{2}&quot; lies outside its rollout</source>
        <translation>“{1}”与“{2}”的碰撞不在其推演范围内</translation>
    </message>
    <message>
        <source>the language model&apos;s answer cannot be used: {1}</source>
        <translation>语言模型的回答无法使用：{1:t}</translation>
    </message>
    <message>
        <source>the map&apos;s projection is longer than {1} characters</source>
        <translation>地图的投影定义超过 {1} 个字符</translation>
    </message>
    <message>
        <source>the new road is longer than {1} km</source>
        <translation>新道路长于 {1} km</translation>
    </message>
    <message>
        <source>the new road is shorter than {1} m</source>
        <translation>新道路短于 {1} m</translation>
    </message>
    <message>
        <source>the new road lies wholly in a junction; draw it longer, or further from the others</source>
        <translation>新道路完全位于路口内；请画得更长，或离其他道路更远</translation>
    </message>
    <message>
        <source>the new road runs along another; let roads cross, or draw them further apart</source>
        <translation>新道路与另一条道路重叠；请让道路交叉，或画得相距更远</translation>
    </message>
    <message>
        <source>the new road would leave nothing of the road that it meets</source>
        <translation>新道路会完全占据与之相交的道路</translation>
    </message>
    <message>
        <source>the option {1} is &quot;{2}&quot;, and not one of {3}</source>
        <translation>选项 {1} 为“{2}”，而不是 {3} 之一</translation>
    </message>
    <message>
        <source>the picture cannot be encoded</source>
        <translation>无法编码图片</translation>
    </message>
    <message>
        <source>the place &quot;{1}&quot; is not a latitude and a longitude such as 52.4751,13.4295</source>
        <translation>位置“{1}”不是形如 52.4751,13.4295 的纬度和经度</translation>
    </message>
    <message>
        <source>the planner has changed</source>
        <translation>规划器已更改</translation>
    </message>
    <message>
        <source>the planner&apos;s file {1} has changed since it drove</source>
        <translation>规划器的文件 {1} 在其驾驶之后已更改</translation>
    </message>
    <message>
        <source>the radius &quot;{1}&quot; is not a number of metres from {2} to {3}</source>
        <translation>半径“{1}”不是 {2} 至 {3} 之间的米数</translation>
    </message>
    <message>
        <source>the road at x = {1}, y = {2} has no latitude and longitude</source>
        <translation>x = {1}、y = {2} 处的道路没有经纬度</translation>
    </message>
    <message>
        <source>the road cannot go on from that end, since other roads or scenery are in its way</source>
        <translation>有其他道路或景物阻挡，道路无法从该端延伸</translation>
    </message>
    <message>
        <source>the road has no oncoming lane to turn into</source>
        <translation>道路没有可转入的对向车道</translation>
    </message>
    <message>
        <source>the road has no room for it there</source>
        <translation>道路在该处没有足够空间</translation>
    </message>
    <message>
        <source>the roads would not fit together: {1}</source>
        <translation>道路将无法衔接：{1:t}</translation>
    </message>
    <message>
        <source>the scenario cannot be opened</source>
        <translation>无法打开场景</translation>
    </message>
    <message>
        <source>the scenario has changed</source>
        <translation>场景已更改</translation>
    </message>
    <message>
        <source>the scenery has more than {1} points, or is more than {2} km long</source>
        <translation>景物的点数超过 {1}，或长度超过 {2} km</translation>
    </message>
    <message>
        <source>the story needs them</source>
        <translation>故事需要它们</translation>
    </message>
    <message>
        <source>the story or the traffic model</source>
        <translation>故事或交通模型</translation>
    </message>
    <message>
        <source>the story uses light {1}; take it out of the story first</source>
        <translation>故事使用了信号灯 {1}；请先将其从故事中移除</translation>
    </message>
    <message>
        <source>the stretch of road {1} from {2} to {3} m is empty</source>
        <translation>道路 {1} 从 {2} 至 {3} m 的路段为空</translation>
    </message>
    <message>
        <source>the style 3d cannot draw: {1}; without a desktop, run it under xvfb-run</source>
        <translation>样式 3d 无法绘制：{1:t}；没有桌面时，请在 xvfb-run 下运行</translation>
    </message>
    <message>
        <source>the style 3d has no rig, clips or frames; wan and cosmos do</source>
        <translation>样式 3d 没有相机组、片段或帧；wan 和 cosmos 才有</translation>
    </message>
    <message>
        <source>the style 3d writes .png and .mp4 files</source>
        <translation>样式 3d 写出 .png 和 .mp4 文件</translation>
    </message>
    <message>
        <source>the text describes no traffic event, as the language model reads it</source>
        <translation>按语言模型的解读，文本未描述交通事件</translation>
    </message>
    <message>
        <source>the text has {1} bytes, and the limit is {2}</source>
        <translation>文本有 {1} 字节，上限为 {2}</translation>
    </message>
    <message>
        <source>the turn from road {1} to road {2} would be too tight to drive</source>
        <translation>从道路 {1} 到道路 {2} 的转弯将过急，无法行驶</translation>
    </message>
    <message>
        <source>there are none</source>
        <translation>没有</translation>
    </message>
    <message>
        <source>there is no junction {1}</source>
        <translation>没有路口 {1}</translation>
    </message>
    <message>
        <source>there is no road {1}, nor any other</source>
        <translation>没有道路 {1}，也没有其他道路</translation>
    </message>
    <message>
        <source>there is no road {1}; the roads are {2}</source>
        <translation>没有道路 {1}；现有道路为 {2}</translation>
    </message>
    <message>
        <source>there is no rollout to give a verdict on</source>
        <translation>没有可给出结论的推演</translation>
    </message>
    <message>
        <source>there is no room for a junction so near junction {1}</source>
        <translation>离路口 {1} 太近，没有空间设置路口</translation>
    </message>
    <message>
        <source>there is no room for a junction so near the end of road {1}</source>
        <translation>离道路 {1} 的端点太近，没有空间设置路口</translation>
    </message>
    <message>
        <source>there is no suite &quot;{1}&quot;; there are {2}</source>
        <translation>没有测试集“{1}”；现有 {2}</translation>
    </message>
    <message>
        <source>there would be no room for {1} in the next lane; move it first</source>
        <translation>相邻车道将容不下 {1}；请先移动它</translation>
    </message>
    <message>
        <source>this cluster allows no job arrays; submit the command with --task instead</source>
        <translation>此集群不允许作业数组；请改用 --task 提交命令</translation>
    </message>
    <message>
        <source>this display offers no OpenGL</source>
        <translation>此显示环境不提供 OpenGL</translation>
    </message>
    <message>
        <source>traffic in lane {1} of road {2} would have no way on</source>
        <translation>道路 {2} 车道 {1} 上的车流将无路可走</translation>
    </message>
    <message>
        <source>traffic on road {1} needs at least one turn</source>
        <translation>道路 {1} 上的车流至少需要一个转向</translation>
    </message>
    <message>
        <source>tree</source>
        <translation>树木</translation>
    </message>
    <message>
        <source>two scenarios are called &quot;{1}&quot;</source>
        <translation>有两个场景名为“{1}”</translation>
    </message>
    <message>
        <source>two sensors are called &quot;{1}&quot;</source>
        <translation>有两个传感器名为“{1}”</translation>
    </message>
    <message>
        <source>under way at the contact</source>
        <translation>接触时仍在进行</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>was written by a newer Nearmiss; update this one</source>
        <translation>由较新版本的 Nearmiss 写出；请更新当前版本</translation>
    </message>
    <message>
        <source>with the {1} of {2}, there are more than {3} cases; take some with --sample</source>
        <translation>加上 {2} 的 {1} 个，用例超过 {3} 个；请用 --sample 抽取一部分</translation>
    </message>
    <message>
        <source>would be larger than {1} GB; shorten the rollout or remove actors</source>
        <translation>将大于 {1} GB；请缩短推演或删除参与者</translation>
    </message>
    <message>
        <source>write the constraint &quot;{1}&quot; as in &quot;$gap &gt; 2 * $speed&quot;</source>
        <translation>请将约束“{1}”写成“$gap &gt; 2 * $speed”的形式</translation>
    </message>
    <message>
        <source>{1} .{2} file(s) were not run; name each one that is a scenario.</source>
        <translation>有 {1} 个 .{2} 文件未运行；请逐个指定其中的场景文件。</translation>
    </message>
    <message>
        <source>{1} answered with more than {2} MB</source>
        <translation>{1} 的应答超过 {2} MB</translation>
    </message>
    <message>
        <source>{1} answered with status {2}: {3}</source>
        <translation>{1} 返回状态 {2}：{3}</translation>
    </message>
    <message>
        <source>{1} combinations break its constraints, and are no cases.</source>
        <translation>有 {1} 个组合违反其约束，不作为用例。</translation>
    </message>
    <message>
        <source>{1} has changed since it was tested</source>
        <translation>{1} 在测试之后已更改</translation>
    </message>
    <message>
        <source>{1} has more than {2} variants</source>
        <translation>{1} 的变体超过 {2} 个</translation>
    </message>
    <message>
        <source>{1} has no rollout: {2}</source>
        <translation>{1} 没有推演：{2:t}</translation>
    </message>
    <message>
        <source>{1} is from {2} to {3} {4}, not {5}</source>
        <translation>{1} 应为 {2} 至 {3} {4}，而不是 {5}</translation>
    </message>
    <message>
        <source>{1} is given twice</source>
        <translation>{1} 被指定了两次</translation>
    </message>
    <message>
        <source>{1} is not there at {2} s; choose another time or another camera</source>
        <translation>{1} 在 {2} s 时不在场；请选择其他时间或相机</translation>
    </message>
    <message>
        <source>{1} is of another planner, scenario, option or build, and can be deleted.</source>
        <translation>{1} 来自其他规划器、场景、选项或构建版本，可以删除。</translation>
    </message>
    <message>
        <source>{1} is of another text, and was kept. Remove it to read this one.</source>
        <translation>{1} 来自另一段文本，已保留。删除它后才能读取此文本。</translation>
    </message>
    <message>
        <source>{1} needs values, and as many as those that vary together with it</source>
        <translation>{1} 需要取值，且个数须与随它一同变化的参数相同</translation>
    </message>
    <message>
        <source>{1} of {2}: {3} passed, {4} failed, {5} not tested.</source>
        <translation>{2} 的 {1}：{3} 个通过，{4} 个未通过，{5} 个未测试。</translation>
    </message>
    <message>
        <source>{1} was cut short when {2} and {3} collided</source>
        <translation>{2} 与 {3} 碰撞时，{1} 被中断</translation>
    </message>
    <message>
        <source>{1} was not saved, and its result is no longer the same</source>
        <translation>{1} 未保存，且其结果已不再相同</translation>
    </message>
    <message>
        <source>{1} was not saved, and its scenario has changed since</source>
        <translation>{1} 未保存，且其场景此后已更改</translation>
    </message>
    <message>
        <source>{1} was not saved, and this planner is not the one that was tested</source>
        <translation>{1} 未保存，且此规划器不是当时测试的那个</translation>
    </message>
    <message>
        <source>{1} was not saved; give the planner&apos;s command again to simulate it</source>
        <translation>{1} 未保存；请再次给出规划器命令以进行仿真</translation>
    </message>
    <message>
        <source>{1}: asked {2}; measured {3}.</source>
        <translation>{1:t}：要求 {2:t}；实测 {3:t}。</translation>
    </message>
    <message>
        <source>{1}: cannot be read</source>
        <translation>{1}：无法读取</translation>
    </message>
    <message>
        <source>{1}: has changed; is another run writing to this folder?</source>
        <translation>{1}：已更改；是否有另一次运行正在写入此文件夹？</translation>
    </message>
    <message>
        <source>{1}: has more than {2} scenarios; choose a folder inside it</source>
        <translation>{1}：场景超过 {2} 个；请选择其中的子文件夹</translation>
    </message>
    <message>
        <source>{1}: has no .nearmiss or OpenSCENARIO files, and no results of a campaign</source>
        <translation>{1}：没有 .nearmiss 或 OpenSCENARIO 文件，也没有批量测试的结果</translation>
    </message>
    <message>
        <source>{1}: has no case {2}</source>
        <translation>{1}：没有用例 {2}</translation>
    </message>
    <message>
        <source>{1}: has {2} cases, but the campaign had {3}</source>
        <translation>{1}：有 {2} 个用例，但批量测试有 {3} 个</translation>
    </message>
    <message>
        <source>{1}: holds no .nearmiss, .xosc or {2} file; name files of other formats one by one</source>
        <translation>{1}：没有 .nearmiss、.xosc 或 {2} 文件；其他格式的文件请逐个指定</translation>
    </message>
    <message>
        <source>{1}: holds no results of `nearmiss test`, which has to have run to its end</source>
        <translation>{1}：没有 `nearmiss test` 的结果，该命令必须运行到结束</translation>
    </message>
    <message>
        <source>{1}: is not a folder</source>
        <translation>{1}：不是文件夹</translation>
    </message>
    <message>
        <source>{1}: is the campaign&apos;s own report; choose another name</source>
        <translation>{1}：是批量测试自身的报告；请选择其他名称</translation>
    </message>
    <message>
        <source>{1}: many reports become a folder of scenarios, so name a folder</source>
        <translation>{1}：多份报告会生成一个场景文件夹，因此请指定文件夹</translation>
    </message>
    <message>
        <source>{1}: there is no such file or folder</source>
        <translation>{1}：没有该文件或文件夹</translation>
    </message>
    <message>
        <source>does not see</source>
        <translation>看不到</translation>
    </message>
    <message>
        <source>sees</source>
        <translation>看到</translation>
    </message>
    <message>
        <source>the stretch of road that moves with a point must be at least 1 m long</source>
        <translation>随点移动的路段长度至少为 1 m</translation>
    </message>
</context>
<context>
    <name>SceneView</name>
    <message>
        <source>3D View</source>
        <translation>3D 视图</translation>
    </message>
    <message>
        <source>3D is off: %1. Press 1 for the bird&apos;s-eye view.</source>
        <translation>3D 已关闭：%1。按 1 返回鸟瞰视图。</translation>
    </message>
    <message>
        <source>Orbit</source>
        <translation>环绕</translation>
    </message>
    <message>
        <source>Chase</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Driver</source>
        <translation>驾驶员</translation>
    </message>
    <message>
        <source>The camera. Chase and Driver go with the selected actor  (O)</source>
        <translation>相机。“跟随”和“驾驶员”随所选参与者移动  (O)</translation>
    </message>
    <message>
        <source>Next Camera</source>
        <translation>下一个相机</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export this view as a picture or a video</source>
        <translation>将此视图导出为图片或视频</translation>
    </message>
    <message>
        <source>A 3D model could not be shown</source>
        <translation>某个 3D 模型无法显示</translation>
    </message>
    <message>
        <source>Drag to look around. A double click looks ahead.</source>
        <translation>拖动以环顾四周。双击看向前方。</translation>
    </message>
    <message>
        <source>Drag turns, and right-drag pans. Select a thing to move it.</source>
        <translation>拖动可旋转，右键拖动平移视图。选中对象后可移动它。</translation>
    </message>
    <message>
        <source>Change Scenery</source>
        <translation>修改景物</translation>
    </message>
    <message>
        <source>Move Actors</source>
        <translation>移动参与者</translation>
    </message>
</context>
<context>
    <name>SceneryTool</name>
    <message>
        <source>Scenery</source>
        <translation>景物</translation>
    </message>
    <message>
        <source>Place buildings, hedges, trees and other scenery</source>
        <translation>放置建筑、绿篱、树木及其他景物</translation>
    </message>
    <message>
        <source>Click to place scenery, or drag to draw it. A click on scenery picks it, unless Shift is held. Right-drag pans.</source>
        <translation>单击放置景物，或拖动绘制。不按 Shift 时，单击景物会选中它。右键拖动平移视图。</translation>
    </message>
    <message>
        <source>Drag %1 to move it, a dot to shape it, or the outer dot to turn it. Ctrl+click removes a dot.</source>
        <translation>拖动 %1 可移动，拖动圆点可调整形状，拖动外侧圆点可旋转。Ctrl+单击可删除圆点。</translation>
    </message>
    <message>
        <source>Kind of scenery</source>
        <translation>景物类型</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete the picked scenery</source>
        <translation>删除所选景物</translation>
    </message>
    <message>
        <source>Delete Scenery</source>
        <translation>删除景物</translation>
    </message>
    <message>
        <source>Change Scenery</source>
        <translation>修改景物</translation>
    </message>
    <message>
        <source>Add Scenery</source>
        <translation>添加景物</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
</context>
<context>
    <name>SearchPanel</name>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>A near miss</source>
        <translation>险情</translation>
    </message>
    <message>
        <source>A collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>TTC from 0.5 to 1 s</source>
        <translation>TTC 为 0.5 至 1 s</translation>
    </message>
    <message>
        <source>PET under 1 s</source>
        <translation>PET 小于 1 s</translation>
    </message>
    <message>
        <source>Ego&apos;s driver</source>
        <translation>主车驾驶者</translation>
    </message>
    <message>
        <source>Planner command</source>
        <translation>规划器命令</translation>
    </message>
    <message>
        <source>Search for</source>
        <translation>搜索目标</translation>
    </message>
    <message>
        <source>Make It More Dangerous…</source>
        <translation>让它更危险…</translation>
    </message>
    <message>
        <source>Sweep…</source>
        <translation>参数扫描…</translation>
    </message>
    <message>
        <source>This needs an actor called ego.</source>
        <translation>需要一个名为 ego 的参与者。</translation>
    </message>
    <message>
        <source>Wait for the work in hand, or cancel it.</source>
        <translation>请等待当前工作完成，或将其取消。</translation>
    </message>
    <message>
        <source>Press Enter in Planner command first, or choose another driver.</source>
        <translation>请先在“规划器命令”中按回车键，或选择其他驾驶者。</translation>
    </message>
    <message>
        <source>python3 planner.py, or stack.fmu</source>
        <translation>python3 planner.py 或 stack.fmu</translation>
    </message>
    <message>
        <source>Shrink the Failure</source>
        <translation>精简失败用例</translation>
    </message>
    <message>
        <source>Shrunk from %1 actors to %2, and from %3 s to %4 s. Ctrl+Z brings back what was here before.</source>
        <translation>已从 %1 个参与者精简到 %2 个，从 %3 s 精简到 %4 s。按 Ctrl+Z 可恢复之前的内容。</translation>
    </message>
    <message>
        <source>Shrink</source>
        <translation>精简</translation>
    </message>
    <message>
        <source>Shrinking</source>
        <translation>精简</translation>
    </message>
</context>
<context>
    <name>SelectTool</name>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Select, move and turn actors</source>
        <translation>选择、移动和旋转参与者</translation>
    </message>
    <message>
        <source>Describe a scene above and press Enter, or press R to draw a road.</source>
        <translation>在上方描述场景并按 Enter，或按 R 绘制道路。</translation>
    </message>
    <message>
        <source>Describe the traffic above and press Enter, or press A to add actors yourself.</source>
        <translation>在上方描述交通并按 Enter，或按 A 自行添加参与者。</translation>
    </message>
    <message>
        <source>Space plays. Click an actor to select it; Ctrl+click or Ctrl+drag selects more. Drag to pan, and scroll to zoom.</source>
        <translation>空格键播放。单击选择参与者；Ctrl+单击或 Ctrl+拖动可多选。拖动平移，滚轮缩放。</translation>
    </message>
    <message>
        <source>Space plays. S draws a path for %1. Drag its start to move it (Shift: without snapping), or the dot to turn it.</source>
        <translation>空格键播放。按 S 为 %1 绘制路径。拖动其起点可移动（按住 Shift 不吸附），拖动圆点可旋转。</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Keep these actors, and the road, when generating again</source>
        <translation>重新生成时保留这些参与者和道路</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete the selected actors</source>
        <translation>删除所选参与者</translation>
    </message>
    <message>
        <source>Turn Actor</source>
        <translation>旋转参与者</translation>
    </message>
    <message>
        <source>Move Actors</source>
        <translation>移动参与者</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Duplicate Actors</source>
        <translation>复制参与者</translation>
    </message>
    <message>
        <source>Add a copy behind each selected actor, without its events</source>
        <translation>在每个所选参与者后方添加副本，不含其事件</translation>
    </message>
</context>
<context>
    <name>SideEffects</name>
    <message>
        <source>Events deleted too: %1.</source>
        <translation>一并删除的事件：%1。</translation>
    </message>
    <message>
        <source>Events that now lack an actor: %1.</source>
        <translation>现在缺少参与者的事件：%1。</translation>
    </message>
    <message>
        <source>Events with a changed trigger: %1.</source>
        <translation>触发器已更改的事件：%1。</translation>
    </message>
    <message>
        <source>Criteria deleted too: %1.</source>
        <translation>一并删除的准则：%1。</translation>
    </message>
    <message>
        <source>The stop trigger has changed.</source>
        <translation>停止触发器已更改。</translation>
    </message>
    <message>
        <source>Parameters that are no longer used: %1.</source>
        <translation>不再使用的参数：%1。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 以及另外 %2 项</translation>
    </message>
</context>
<context>
    <name>SightOverlay</name>
    <message>
        <source>Hidden from the Selected Actor</source>
        <translation>所选参与者的盲区</translation>
    </message>
</context>
<context>
    <name>SketchTool</name>
    <message>
        <source>Sketch</source>
        <translation>草绘</translation>
    </message>
    <message>
        <source>Draw a path for one actor; the others react</source>
        <translation>为一个参与者绘制路径；其他参与者会作出反应</translation>
    </message>
    <message>
        <source>Drawn Paths</source>
        <translation>绘制的路径</translation>
    </message>
    <message>
        <source>Drag from an actor to draw its path.</source>
        <translation>从参与者处拖动以绘制其路径。</translation>
    </message>
    <message>
        <source>Drag from %1 or any other actor to draw its path, or click the points that it should pass. Right-drag pans.</source>
        <translation>从 %1 或其他参与者处拖动以绘制路径，或单击它应经过的点。右键拖动平移视图。</translation>
    </message>
    <message>
        <source>Space plays. Drag a point to bend the path of %1, click to extend it, Ctrl+click to remove a point, or draw it anew.</source>
        <translation>空格键播放。拖动点可弯曲 %1 的路径，单击可延长，Ctrl+单击删除点，也可重新绘制。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Remove the path, and let the traffic model drive</source>
        <translation>移除路径，交由交通模型驾驶</translation>
    </message>
    <message>
        <source>Clear Path</source>
        <translation>清除路径</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>加载…</translation>
    </message>
    <message>
        <source>Read the path from a CSV file with the columns x, y and optionally time</source>
        <translation>从含 x、y 及可选 time 列的 CSV 文件读取路径</translation>
    </message>
    <message>
        <source>Draw Path</source>
        <translation>绘制路径</translation>
    </message>
    <message>
        <source>Bend Path</source>
        <translation>弯曲路径</translation>
    </message>
    <message>
        <source>Add Point</source>
        <translation>添加点</translation>
    </message>
    <message>
        <source>Remove Point</source>
        <translation>删除点</translation>
    </message>
    <message>
        <source>Time Path</source>
        <translation>设置路径时间</translation>
    </message>
    <message>
        <source>Load Path</source>
        <translation>加载路径</translation>
    </message>
    <message>
        <source>Paths (*.csv);;All files (*)</source>
        <translation>路径 (*.csv);;所有文件 (*)</translation>
    </message>
    <message>
        <source>From the Playhead</source>
        <translation>从播放头起</translation>
    </message>
    <message>
        <source>Draw a path that starts at the playhead, and keep what the actor does until then</source>
        <translation>绘制从播放头处开始的路径，并保留参与者此前的动作</translation>
    </message>
</context>
<context>
    <name>Stage</name>
    <message>
        <source>Frame the Action</source>
        <translation>显示事件区域</translation>
    </message>
    <message>
        <source>Frame the Whole Road</source>
        <translation>显示整条道路</translation>
    </message>
    <message>
        <source>Follow the Selected Actor</source>
        <translation>跟随所选参与者</translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>The motion is from before the last edit. Simulate now</source>
        <translation>当前运动是最近一次修改之前的。立即仿真</translation>
    </message>
    <message>
        <source>Click in the view, or choose from the list. Drag pans, and Esc cancels.</source>
        <translation>在视图中单击，或从列表中选择。拖动可平移，按 Esc 取消。</translation>
    </message>
</context>
<context>
    <name>StartRow</name>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Start of the direction</source>
        <translation>指令的开始</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起始</translation>
    </message>
    <message>
        <source>After the one before</source>
        <translation>在上一条之后</translation>
    </message>
    <message>
        <source>Ego within</source>
        <translation>主车距离小于</translation>
    </message>
    <message>
        <source>As the story says</source>
        <translation>按故事设定</translation>
    </message>
    <message>
        <source>When the direction starts. The Story panel has more triggers</source>
        <translation>指令何时开始。“故事”面板中有更多触发器</translation>
    </message>
    <message>
        <source>Until then, an earlier direction or the traffic model drives</source>
        <translation>在此之前，由较早的指令或交通模型驾驶</translation>
    </message>
    <message>
        <source>Start at the playhead</source>
        <translation>从播放头处开始</translation>
    </message>
    <message>
        <source>The distance between the ego&apos;s box and the other actor&apos;s</source>
        <translation>主车包围盒与另一参与者包围盒之间的距离</translation>
    </message>
    <message>
        <source>The actor that the ego comes near</source>
        <translation>主车所接近的参与者</translation>
    </message>
</context>
<context>
    <name>StoryPanel</name>
    <message>
        <source>Story</source>
        <translation>故事</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Add an &amp;Event…</source>
        <translation>添加事件(&amp;E)…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Show only what has these words, such as an actor&apos;s name</source>
        <translation>只显示包含这些词的内容，例如参与者的名称</translation>
    </message>
    <message>
        <source>The last edit is not simulated yet</source>
        <translation>最近的修改尚未仿真</translation>
    </message>
    <message>
        <source>Every criterion is met</source>
        <translation>所有准则均已满足</translation>
    </message>
</context>
<context>
    <name>StoryWords</name>
    <message>
        <source>action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>actor</source>
        <translation>参与者</translation>
    </message>
    <message>
        <source>actors</source>
        <translation>参与者</translation>
    </message>
    <message>
        <source>whoever triggers it acts too</source>
        <translation>触发者也执行</translation>
    </message>
    <message>
        <source>ahead</source>
        <translation>前方</translation>
    </message>
    <message>
        <source>measured along</source>
        <translation>测量所沿方向</translation>
    </message>
    <message>
        <source>angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>axes</source>
        <translation>坐标轴</translation>
    </message>
    <message>
        <source>rear axle behind</source>
        <translation>后轴后移量</translation>
    </message>
    <message>
        <source>behind</source>
        <translation>后方</translation>
    </message>
    <message>
        <source>measured between</source>
        <translation>测量基准</translation>
    </message>
    <message>
        <source>shift</source>
        <translation>横移量</translation>
    </message>
    <message>
        <source>centre ahead</source>
        <translation>中心前移量</translation>
    </message>
    <message>
        <source>centre to the left</source>
        <translation>中心左移量</translation>
    </message>
    <message>
        <source>cornering</source>
        <translation>横向加速度</translation>
    </message>
    <message>
        <source>coupler</source>
        <translation>挂车连接点</translation>
    </message>
    <message>
        <source>curvature</source>
        <translation>曲率</translation>
    </message>
    <message>
        <source>delay</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>fires on the edge</source>
        <translation>触发沿</translation>
    </message>
    <message>
        <source>end curvature</source>
        <translation>终点曲率</translation>
    </message>
    <message>
        <source>end time</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>event</source>
        <translation>事件</translation>
    </message>
    <message>
        <source>factor</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>from</source>
        <translation>从</translation>
    </message>
    <message>
        <source>group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>heading</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>relative heading</source>
        <translation>相对朝向</translation>
    </message>
    <message>
        <source>headway</source>
        <translation>车头时距</translation>
    </message>
    <message>
        <source>height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>hitch</source>
        <translation>牵引点</translation>
    </message>
    <message>
        <source>lacks an actor</source>
        <translation>缺少参与者</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>闭合</translation>
    </message>
    <message>
        <source>continuous</source>
        <translation>持续</translation>
    </message>
    <message>
        <source>within limits</source>
        <translation>遵守限值</translation>
    </message>
    <message>
        <source>optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>knot</source>
        <translation>节点</translation>
    </message>
    <message>
        <source>lamp</source>
        <translation>车灯</translation>
    </message>
    <message>
        <source>lane</source>
        <translation>车道</translation>
    </message>
    <message>
        <source>lanes</source>
        <translation>车道</translation>
    </message>
    <message>
        <source>length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>light</source>
        <translation>信号灯</translation>
    </message>
    <message>
        <source>most acceleration</source>
        <translation>最大加速度</translation>
    </message>
    <message>
        <source>most braking</source>
        <translation>最大制动减速度</translation>
    </message>
    <message>
        <source>most braking jerk</source>
        <translation>最大制动加加速度</translation>
    </message>
    <message>
        <source>most jerk</source>
        <translation>最大加加速度</translation>
    </message>
    <message>
        <source>top speed</source>
        <translation>最高速度</translation>
    </message>
    <message>
        <source>model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>holds for</source>
        <translation>需满足者</translation>
    </message>
    <message>
        <source>offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>operation</source>
        <translation>运算</translation>
    </message>
    <message>
        <source>order</source>
        <translation>阶数</translation>
    </message>
    <message>
        <source>other actor</source>
        <translation>另一参与者</translation>
    </message>
    <message>
        <source>other place</source>
        <translation>对方位置</translation>
    </message>
    <message>
        <source>other tolerance</source>
        <translation>对方容差</translation>
    </message>
    <message>
        <source>other actors</source>
        <translation>其他参与者</translation>
    </message>
    <message>
        <source>path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>pitch</source>
        <translation>俯仰角</translation>
    </message>
    <message>
        <source>place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>priority</source>
        <translation>优先级</translation>
    </message>
    <message>
        <source>rate</source>
        <translation>变化率</translation>
    </message>
    <message>
        <source>runs at most</source>
        <translation>最多运行次数</translation>
    </message>
    <message>
        <source>road</source>
        <translation>道路</translation>
    </message>
    <message>
        <source>route</source>
        <translation>路线</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>比较规则</translation>
    </message>
    <message>
        <source>segment</source>
        <translation>分段</translation>
    </message>
    <message>
        <source>sentence</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>变化曲线</translation>
    </message>
    <message>
        <source>side</source>
        <translation>方位</translation>
    </message>
    <message>
        <source>skips</source>
        <translation>跳过距离</translation>
    </message>
    <message>
        <source>speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>state</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>steady distance</source>
        <translation>匀速距离</translation>
    </message>
    <message>
        <source>steady time</source>
        <translation>匀速时间</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>time offset</source>
        <translation>时间偏移</translation>
    </message>
    <message>
        <source>time scale</source>
        <translation>时间缩放</translation>
    </message>
    <message>
        <source>timing</source>
        <translation>时间基准</translation>
    </message>
    <message>
        <source>to</source>
        <translation>至</translation>
    </message>
    <message>
        <source>tolerance</source>
        <translation>容差</translation>
    </message>
    <message>
        <source>turn</source>
        <translation>转角</translation>
    </message>
    <message>
        <source>turns evenly</source>
        <translation>均匀转向</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>variable</source>
        <translation>变量</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>what</source>
        <translation>内容</translation>
    </message>
    <message>
        <source>other is</source>
        <translation>对方位于</translation>
    </message>
    <message>
        <source>width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>with oncoming lanes</source>
        <translation>含对向车道</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>and</source>
        <translation>且</translation>
    </message>
    <message>
        <source>or</source>
        <translation>或</translation>
    </message>
    <message>
        <source>requirement ids</source>
        <translation>需求 ID</translation>
    </message>
</context>
<context>
    <name>SweepDialog</name>
    <message>
        <source>Give a range such as 10:40:5, or a list such as 60 80 100, for one or more.</source>
        <translation>请为一项或多项给出范围（如 10:40:5）或列表（如 60 80 100）。</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>参数扫描</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Save Results…</source>
        <translation>保存结果…</translation>
    </message>
    <message>
        <source>Sweeping</source>
        <translation>正在扫描</translation>
    </message>
    <message>
        <source>Variants: %1. Double-click one to work on it.</source>
        <translation>变体数：%1。双击其中一个即可编辑。</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>正在仿真</translation>
    </message>
    <message>
        <source>This folder holds the results of a sweep. Replace them?</source>
        <translation>此文件夹已有参数扫描的结果。要替换吗？</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Whole Range</source>
        <translation>整个范围</translation>
    </message>
    <message>
        <source>A comma in “%1” could part two values or mark decimals. Use spaces and points.</source>
        <translation>“%1”中的逗号既可能分隔两个值，也可能是小数点。请用空格分隔，用点表示小数。</translation>
    </message>
    <message>
        <source>Run only the variants that locate the boundary</source>
        <translation>只运行用于确定边界的变体</translation>
    </message>
</context>
<context>
    <name>Timeline</name>
    <message>
        <source>Go to Start</source>
        <translation>回到开头</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Go to End</source>
        <translation>跳到结尾</translation>
    </message>
    <message>
        <source>Back One Second</source>
        <translation>后退一秒</translation>
    </message>
    <message>
        <source>Forward One Second</source>
        <translation>前进一秒</translation>
    </message>
    <message>
        <source>Next Finding or Note</source>
        <translation>下一个问题或备注</translation>
    </message>
    <message>
        <source>Previous Finding or Note</source>
        <translation>上一个问题或备注</translation>
    </message>
    <message>
        <source>Most Critical Moment</source>
        <translation>最危险时刻</translation>
    </message>
    <message>
        <source>Go to the selected actor&apos;s contact, or its least TTC or PET</source>
        <translation>跳到所选参与者的碰撞时刻，或其 TTC 或 PET 最小的时刻</translation>
    </message>
    <message>
        <source>%1 of %2   ·   frame %3</source>
        <translation>%1 / %2   ·   第 %3 帧</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>循环</translation>
    </message>
    <message>
        <source>Loop. Shift+drag on the timeline loops a part</source>
        <translation>循环。在时间轴上 Shift+拖动可循环其中一段</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>%1×</source>
        <translation>%1×</translation>
    </message>
    <message>
        <source>There are no findings or notes.</source>
        <translation>没有问题或备注。</translation>
    </message>
    <message>
        <source>Select an actor that shares the scene with another.</source>
        <translation>请选择一个与其他参与者同时在场的参与者。</translation>
    </message>
    <message>
        <source>%1 of %2 between %3 and %4</source>
        <translation>%3 与 %4 之间的%1为 %2</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
</context>
<context>
    <name>TimingOptions</name>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>m/s²</source>
        <translation>m/s²</translation>
    </message>
    <message>
        <source>At its own pace</source>
        <translation>按自身速度</translation>
    </message>
    <message>
        <source>At a speed of</source>
        <translation>按指定速度</translation>
    </message>
    <message>
        <source>To arrive after</source>
        <translation>按到达时间</translation>
    </message>
    <message>
        <source>Braking to a stop</source>
        <translation>制动至停车</translation>
    </message>
    <message>
        <source>How fast the actor follows its path</source>
        <translation>参与者沿路径行驶的快慢</translation>
    </message>
    <message>
        <source>The actor changes smoothly from its starting speed to this one</source>
        <translation>参与者从初始速度平滑变化到此速度</translation>
    </message>
    <message>
        <source>The time from the actor&apos;s start to the end of the path</source>
        <translation>从参与者出发到路径终点的时间</translation>
    </message>
    <message>
        <source>The actor keeps its starting speed, then brakes this hard to stand at the end of the path</source>
        <translation>参与者保持初始速度，然后以此减速度制动并停在路径终点</translation>
    </message>
</context>
<context>
    <name>TrackView</name>
    <message>
        <source>Tracks</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>The ego&apos;s driver cannot see it from %1 to %2</source>
        <translation>主车驾驶者在 %1 至 %2 期间看不到它</translation>
    </message>
</context>
<context>
    <name>TriggerOverlay</name>
    <message>
        <source>Triggers</source>
        <translation>触发器</translation>
    </message>
</context>
<context>
    <name>Underlay</name>
    <message>
        <source>Click two points of the picture, and type the distance between them.</source>
        <translation>单击图片上的两点，并输入它们之间的距离。</translation>
    </message>
    <message>
        <source>The picture has its true size, but its place on this map is not known. Drag it there.</source>
        <translation>图片已是实际尺寸，但它在此地图上的位置未知。请将其拖到相应位置。</translation>
    </message>
    <message>
        <source>Load Underlay</source>
        <translation>加载底图</translation>
    </message>
    <message>
        <source>Loading the underlay</source>
        <translation>加载底图</translation>
    </message>
    <message>
        <source>Remove Underlay</source>
        <translation>移除底图</translation>
    </message>
</context>
<context>
    <name>UnderlayOverlay</name>
    <message>
        <source>Underlay</source>
        <translation>底图</translation>
    </message>
</context>
<context>
    <name>UnderlayTool</name>
    <message>
        <source>Underlay</source>
        <translation>底图</translation>
    </message>
    <message>
        <source>Show an aerial picture or a sketch to trace over</source>
        <translation>显示供描绘的航拍图或草图</translation>
    </message>
    <message>
        <source>Load a GeoTIFF, a picture with a world file, or any picture or sketch.</source>
        <translation>加载 GeoTIFF、带世界文件的图片，或任意图片或草图。</translation>
    </message>
    <message>
        <source>Click two points and type their true distance to scale the picture. Drag it to move it.</source>
        <translation>单击两点并输入其实际距离以缩放图片。拖动可移动图片。</translation>
    </message>
    <message>
        <source>Load…</source>
        <translation>加载…</translation>
    </message>
    <message>
        <source>Load a picture to trace over</source>
        <translation>加载供描绘的图片</translation>
    </message>
    <message>
        <source>m</source>
        <translation>m</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>转角</translation>
    </message>
    <message>
        <source>Turn Underlay</source>
        <translation>旋转底图</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Fade Underlay</source>
        <translation>修改底图不透明度</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove the underlay</source>
        <translation>移除底图</translation>
    </message>
    <message>
        <source>Move Underlay</source>
        <translation>移动底图</translation>
    </message>
    <message>
        <source>Load Underlay</source>
        <translation>加载底图</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Scale Underlay</source>
        <translation>缩放底图</translation>
    </message>
</context>
<context>
    <name>VariantPicker</name>
    <message>
        <source>Variants</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Generating…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>Click the one to work on.</source>
        <translation>单击要使用的变体。</translation>
    </message>
    <message>
        <source>Seed %1, actors: %2</source>
        <translation>种子 %1，参与者：%2</translation>
    </message>
    <message>
        <source>%1, not all as asked</source>
        <translation>%1，未完全符合要求</translation>
    </message>
</context>
<context>
    <name>Viewport</name>
    <message>
        <source>Bird&apos;s-eye view</source>
        <translation>鸟瞰视图</translation>
    </message>
    <message>
        <source>Describe a scene above, press R to draw a road, or drop a map or a scenario here.</source>
        <translation>在上方描述场景，按 R 绘制道路，或将地图或场景拖到此处。</translation>
    </message>
    <message>
        <source>x %1 m   y %2 m</source>
        <translation>x %1 m   y %2 m</translation>
    </message>
    <message>
        <source>lat %1°   lon %2°</source>
        <translation>纬度 %1°   经度 %2°</translation>
    </message>
</context>
<context>
    <name>Views</name>
    <message>
        <source>Bird&apos;s-Eye View</source>
        <translation>鸟瞰视图</translation>
    </message>
    <message>
        <source>Side by Side</source>
        <translation>并排显示</translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message>
        <source>Car</source>
        <translation>轿车</translation>
    </message>
    <message>
        <source>Van</source>
        <translation>厢式车</translation>
    </message>
    <message>
        <source>Truck</source>
        <translation>卡车</translation>
    </message>
    <message>
        <source>Bus</source>
        <translation>公交车</translation>
    </message>
    <message>
        <source>Motorbike</source>
        <translation>摩托车</translation>
    </message>
    <message>
        <source>Bicycle</source>
        <translation>自行车</translation>
    </message>
    <message>
        <source>Pedestrian</source>
        <translation>行人</translation>
    </message>
    <message>
        <source>Animal</source>
        <translation>动物</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Jerk</source>
        <translation>加加速度</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>TTC</source>
        <translation>TTC</translation>
    </message>
    <message>
        <source>PET</source>
        <translation>PET</translation>
    </message>
    <message>
        <source>Headway</source>
        <translation>车头时距</translation>
    </message>
    <message>
        <source>DRAC</source>
        <translation>DRAC</translation>
    </message>
    <message>
        <source>RSS margin</source>
        <translation>RSS 余量</translation>
    </message>
    <message>
        <source>%1 m/s²</source>
        <translation>%1 m/s²</translation>
    </message>
    <message>
        <source>%1 m/s³</source>
        <translation>%1 m/s³</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>未测试</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>未通过</translation>
    </message>
</context>
<context>
    <name>WorkIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Stop, and leave the scenario as it is  (Esc)</source>
        <translation>停止，并保持场景不变  (Esc)</translation>
    </message>
</context>
<context>
    <name>WorldPanel</name>
    <message>
        <source>World</source>
        <translation>环境</translation>
    </message>
    <message>
        <source>Its phases run from the start, over and over. The Lights tool shows which light is which</source>
        <translation>其相位从头开始循环。信号灯工具会显示各灯的编号</translation>
    </message>
    <message>
        <source>Traffic light</source>
        <translation>信号灯</translation>
    </message>
    <message>
        <source>Add a Phase</source>
        <translation>添加相位</translation>
    </message>
    <message>
        <source>Clear</source>
        <comment>weather</comment>
        <translation>晴</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>阴</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>雾</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Change Weather</source>
        <translation>修改天气</translation>
    </message>
    <message>
        <source>Change Time of Day</source>
        <translation>修改时间</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Remove this phase</source>
        <translation>删除此相位</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>相位 %1</translation>
    </message>
    <message>
        <source>Change Phases</source>
        <translation>修改相位</translation>
    </message>
    <message>
        <source>Dry</source>
        <translation>干燥</translation>
    </message>
    <message>
        <source>Wet</source>
        <translation>潮湿</translation>
    </message>
    <message>
        <source>Icy</source>
        <translation>结冰</translation>
    </message>
    <message>
        <source>Road surface</source>
        <translation>路面</translation>
    </message>
    <message>
        <source>Change Road Surface</source>
        <translation>更改路面</translation>
    </message>
    <message>
        <source>Limits how hard everybody can brake and corner</source>
        <translation>限制所有参与者制动和转弯的强度</translation>
    </message>
    <message>
        <source>Shown in 3D and exported. Fog and night shorten what a planner sees</source>
        <translation>在 3D 中显示并会导出。雾和夜间会缩短规划器的可见距离</translation>
    </message>
</context>
<context>
    <name>nearmiss::editor::Session</name>
    <message>
        <source>A plugin could not start</source>
        <translation>某个插件无法启动</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1失败</translation>
    </message>
    <message>
        <source>The edit has voided the verdict.</source>
        <translation>此次修改已使评审结论失效。</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Generated. Ctrl+Z brings back what was here before.</source>
        <translation>已生成。按 Ctrl+Z 可恢复之前的内容。</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The outlines and the grey curves show the other rollout.</source>
        <translation>轮廓和灰色曲线显示的是另一次推演。</translation>
    </message>
    <message>
        <source>Generating</source>
        <translation>生成</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>仿真</translation>
    </message>
    <message>
        <source>Simulate</source>
        <translation>仿真</translation>
    </message>
    <message>
        <source>The motion is the same. Another seed gives another one.</source>
        <translation>运动没有变化。换一个种子可得到不同的运动。</translation>
    </message>
    <message>
        <source>%1 was cancelled, because the scenario changed.</source>
        <translation>场景已改变，%1已取消。</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Another task cancelled it.</source>
        <translation>另一项任务取消了它。</translation>
    </message>
</context>
</TS>
