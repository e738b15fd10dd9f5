"""The words that headers are made of, by what each says. An underscore stands for any gap."""

# Words that change nothing about what a column holds.
FILLERS = {
    "filler": (
        "第 "
        "of the at a an in for de del da do la du des der und and input output feature "
        "target_variable 的 之"
    ),
    "concrete": (
        "concrete concreto hormigon beton rac uhpc scc hpc 混凝土 砼 コンクリート 콘크리트"
    ),
    "mix": "mix mixture mezcla 配合比 配比 配合",
    "value": (
        "value values result results measured actual observed experimental exp data 值 结果 結果 "
        "实测 實測 实际 實際"
    ),
    "test": "test tests tested testing 试验 試驗 检测 檢測 测试 測試 试压 試壓 破型",
    "component": "component componente",
}
MATERIALS = {
    "cement": "cement cements opc cem cemento cimento ciment zement 水泥 セメント 시멘트",
    "slag": (
        "slag ggbs ggbfs bfs gbfs ggbf escoria laitier huttensand hochofenschlacke curuf 矿粉 "
        "矿渣 礦粉 礦渣 爐石 爐渣 炉渣 矿渣粉 礦渣粉 爐石粉 矿渣微粉 スラグ 슬래그"
    ),
    "fly_ash": (
        "级灰 級灰 "
        "fly_ash pfa fuel_ash ceniza_volante ceniza_volatil cenizas_volantes cinzas_volantes "
        "cendres_volantes flugasche ucucu_kul 粉煤灰 煤灰 飞灰 飛灰 フライアッシュ 플라이애시"
    ),
    "ash": "ash ceniza cenizas cinzas cendres",
    "silica_fume": "silica_fume micro_silica 硅灰 硅粉 矽灰 微硅粉",
    "pozzolan": (
        "metakaolin pozzolan pozzolana rice_husk_ash rha calcined_clay scm scms 偏高岭土 稻壳灰"
    ),
    "water": "water 清水 woda agua eau wasser h2o 水 물",
    "plasticizer": (
        "聚羧酸 "
        "superplasticizer superplasticizers superplasticiser superplasticisers superplastic "
        "plasticizer plasticiser sp hrwr hrwra wra wr pce polycarboxylate superplastificante "
        "superplastifiant fliessmittel water_reducer water_reducers water_reducing "
        "water_reduction 减水剂 減水劑 減水剤 強塑劑 塑化剂 塑化劑 泵送剂 감수제"
    ),
    "admixture": "admixture admixtures admix agent aditivo 外加剂 外加劑 藥劑 剂 劑",
    "aggregate": (
        "aggregate aggregates agg aggr aggs agregado agregados arido granulat granulats agrega "
        "骨料 集料 骨材 粒料 골재"
    ),
    "coarse": "coarse grueso graudo grosso 粗 굵은",
    "fine": "fine nfa fino miudo 细 細 잔",
    "gravel": (
        "瓜子片 米石 "
        "gravel stone stones grava gravier kies brita 石 石子 碎石 卵石 小石 中石 大石 三分石 "
        "六分石"
    ),
    "sand": ("m_sand sand arena areia sable kum 砂 砂子 沙 沙子"),
    "rca": "rca",
    "nca": "nca",
    "binder": "binder binders cementitious 胶凝材料 膠凝材料 胶材 膠材 胶 膠",
    # Ingredients with no quantity of their own.
    "additive": (
        "nano_sio2 nano_tio2 nano_caco3 nano_al2o3 "
        "fiber fibers fibre fibres powder filler flour dust rubber glass plastic quartz nano "
        "nanosilica limestone lime marble gypsum zeolite clay latex polymer graphene accelerator "
        "accelerating retarder retarding entraining entrainer entrainment aea vma "
        "viscosity_modifying defoamer naoh na2sio3 hydroxide silicate activator lightweight "
        "pumice perlite foam 纤维 纖維 粉 陶粒 橡胶 纳米 石英 速凝 缓凝 早强 引气 膨胀 防冻 消泡"
    ),
}
QUALIFIERS = {
    "amount": (
        "content contents amount quantity qty dosage dose mass weight wt proportion consumption "
        "per batch batched added addition used unit volume_fraction cantidad 用量 含量 掺量 摻量 "
        "质量 質量 重量 量 用 单位 單位 単位 每方 单方 材料"
    ),
    "free": "free effective eff net mixing tap potable 拌合 拌和 有效 净 自由",
    "total": "total all 总 總 总量",
    "kind": (
        "sharp micro macro "
        "portland ordinary blast_furnace ground granulated pulverised pulverized condensed "
        "class_c class_f high_range super high_performance chemical crushed river manufactured "
        "dry ssd material materials 普通 硅酸盐 高炉 高爐 高 粒化 高效 高性能 超 河 机制 "
        "機制 機製 中 人工"
    ),
    "natural": "natural virgin normal 天然",
    "recycled": "recycled reciclado 再生",
    "other": "other others 其他 其它",
    "compressive": (
        "break breaks "
        "compressive compression comp compresion compressao cube_crushing 抗压 抗壓 圧縮 압축"
    ),
    "core": "core cores 芯样 芯樣",
    "cured": "curing cured cure 养护 養護 养生 标养 標養 标准养护",
    "shape": (
        "cube cubes cubic cylinder cylinders cylindrical cyl cubo cilindro wurfel zylinder prism "
        "立方体 立方體 圆柱体 圓柱體 圆柱 圓柱 棱柱体"
    ),
    "specimen": ("块 塊 specimen specimens sample samples 试件 试块 試件 試體 試塊 试样 单值 單值"),
    "mean": "mean average avg ave 平均 均值 代表",
    "design": "design specified required target nominal 设计 設計 配制 要求",
    "characteristic": "fck characteristic",
    "largest": "max maximum largest 最大",
    "apparent": "apparent 表观 表觀",
    "ultrasonic": "ultrasonic pulse 超声 超声波 超音波",
    "hammer": "hammer schmidt",
    "fresh": "fresh discharge placing 入模 出机 拌合物",
    "cast": (
        "cast casting moulding molding pour poured placement production made sampling sampled "
        "成型 制作 製作 浇筑 浇注 澆築 澆置 生产"
    ),
}
SUBJECTS = {
    "strength": (
        "strength strengths str resistencia resistance festigkeit druckfestigkeit dayanim ccs ucs "
        "cs fc fcu fcm fcyl 强度 強度 강도"
    ),
    "age": "age ages edad idade alter yas 龄期 齡期 材齡 材齢 재령",
    "time": "time period duration tiempo tempo 时间 時間 天数 天數 期",
    "date": "date fecha datum on 日期",
    "rebound": "rebound 回弹 回彈 反彈",
    "velocity": "velocity upv 声速 聲速 波速",
    "slump": "slump asentamiento 坍落度 塌落度 坍度 スランプ",
    "air": "air 含气 含氣 空气",
    "temperature": "temperature temp 温度 溫度",
    "grade": "grade class 等级 等級 标号 標號",
    "code": (
        "no nr num number id code name ref reference label designation index serial 编号 編號 "
        "代号 代號 号 號 序号 名称 名稱"
    ),
    "pour": "ticket lot 批次 批",
    "trial": "trial 试配 試配 试拌",
    "source": (
        "method condition conditions regime 方式 条件 "
        "supplier source brand type plant manufacturer vendor origin quarry 厂家 廠家 厂商 供应商 "
        "供應商 品牌 品种 种类 类型 产地 來源 来源 搅拌站 規格 规格"
    ),
    "ratio": "ratio to percentage share rate relacion 比 率",
    "replacement": "replacement substitution 取代 替代",
    "density": "density specific_gravity sg unit_weight 密度 容重",
    "absorption": "absorption abs absorption_capacity 吸水",
    "crushing": "crushing crush 压碎 壓碎 压碎指标 壓碎指標",
    "size": "size sizes nms dimension dimensions diameter dmax 尺寸 粒径 粒徑 直径",
    "form": ("mould mold 试模 shape geometry 形状 形狀"),
    # What tables hold beside a mix and its strength.
    "property": (
        "mor "
        "fce operator technician lab laboratory site project set group yield elevation floor "
        "level 楼层 标高 班组 组号 "
        "tensile tension split splitting flexural flexure bending shear bond modulus elastic "
        "elasticity fineness porosity void voids permeability shrinkage creep chloride "
        "carbonation conductivity resistivity flow spread funnel ring box workability setting "
        "humidity rh moisture cost price co2 gwp carbon emission emissions energy year month std "
        "stdev sd deviation variance cv cov error range load force area length width height depth "
        "aspect volume count predicted prediction lower upper "
        "molarity concentration ph blaine loi sio2 cao "
        "al2o3 fe2o3 mgo so3 na2o k2o fm score coulombs rcpt measurements description note notes "
        "remark remarks comment comments 备注 備註 abrasion durability strain unnamed row truck "
        "study author 抗折 劈裂 抗拉 劈拉 模量 模数 细度 孔隙 收缩 抗渗 扩展度 擴展度 湿度 含水 "
        "含泥 成本 价格 单价 荷载 荷載 面积 方量 标准差 系数 年份 预测 长度"
    ),
}
TERMS = FILLERS | MATERIALS | QUALIFIERS | SUBJECTS
