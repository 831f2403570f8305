#include "analysis/msprobe/vis_tables.h"

#include "analysis/msprobe/json_text.h"
#include "analysis/msprobe/vis_cells.h"
#include "analysis/words.h"

#include <QDir>

namespace analysis {
namespace {

using model::noIndex;

template <typename Items, typename Text>
std::string visList(const Items& items, const Text& textOf) {
    std::string json = "[";
    for (const auto& item : items)
        appendVisItem(json, textOf(item));
    return json + ']';
}

std::string visPathJson(const VisLayout& layout, std::uint32_t node) {
    std::vector<std::uint32_t> path;
    for (; node != noIndex; node = layout.nodes[node].parent)
        path.push_back(node);
    std::ranges::reverse(path);
    return visList(path, [&](std::uint32_t own) { return jsonString(layout.nodes[own].name); });
}

struct VisSideRows {
    GraphPtr graph;
    std::shared_ptr<const std::array<VisLayout, 2>> layouts;
    std::size_t side = 0;
    std::string graphId = visGraphId(*graph, side);
    model::StringPool stacks;             // as JSON
    std::vector<model::StringId> stackOf; // for each node

    const GraphSide& own() const { return side == 0 ? graph->target : graph->golden; }
    const VisLayout& layout() const { return (*layouts)[side]; }
    std::string stackId(model::StringId stack) const { return graphId + '_' + std::to_string(stack); }

    void numberStacks() {
        const ModuleTree& tree = own().tree;
        std::map<const model::StringId*, model::StringId> known; // by the first frame's address
        stackOf.resize(layout().nodes.size());
        for (const std::uint32_t node : layout().postOrder) {
            const std::uint32_t call = node < tree.nodes.size() ? tree.nodes[node].call : noIndex;
            const bool stacked = call != noIndex && tree.dump->calls[call].pass != model::Pass::Gradients;
            const auto frames =
                stacked ? tree.dump->stackOf(tree.dump->calls[call]) : std::span<const model::StringId>();
            const auto [entry, isNew] = known.try_emplace(frames.data());
            if (isNew)
                entry->second = stacks.intern(visList(
                    frames, [&](model::StringId frame) { return jsonString(tree.dump->strings[frame]); }));
            stackOf[node] = entry->second;
        }
    }
};

using VisRowsPtr = std::shared_ptr<const VisSideRows>;

model::Cell visTensorFolder(const model::Dump& dump) {
    const QDir folder = QFileInfo(QString::fromStdString(dump.path)).absoluteDir();
    return dump.mode == model::DumpMode::Tensors && dump.openTensor
               ? model::Cell(QDir::toNativeSeparators(folder.filePath("dump_tensor_data")).toStdString())
               : model::Cell();
}

model::Table visNodeTable(const VisRowsPtr& rows, bool overflow) {
    using Rows = const VisSideRows&;
    using Node = const VisFileNode&;
    model::Table table{"tb_nodes", rows->layout().nodes.size()};
    const auto addByIndex = [&](const char* id, auto cell) {
        table.columns.push_back({.id = id, .value = [rows, cell](std::size_t row) {
                                     return model::toCell(cell(*rows, rows->layout().postOrder[row]));
                                 }});
    };
    const auto add = [&](const char* id, auto cell) {
        addByIndex(id, [cell](Rows of, std::uint32_t node) { return cell(of, of.layout().nodes[node]); });
    };
    const auto addSame = [&](const char* id, const auto& same) {
        table.columns.push_back(
            {.id = id, .value = [cell = model::toCell(same)](std::size_t) { return cell; }});
    };
    add("id", [](Rows of, Node node) { return of.graphId + '_' + node.name; });
    addSame("graph_id", rows->graphId);
    table.columns.push_back({.id = "node_order", .value = model::toCell<std::size_t>});
    add("node_name", [](Rows, Node node) { return node.name; });
    add("node_type", [](Rows, Node node) { return std::to_string(static_cast<int>(node.type)); });
    add("up_node",
        [](Rows of, Node node) { return node.parent != noIndex ? of.layout().nodes[node.parent].name : ""; });
    add("sub_nodes", [](Rows of, Node node) {
        const auto nameOf = [&](std::uint32_t child) { return jsonString(of.layout().nodes[child].name); };
        return node.children.empty() ? "" : visList(node.children, nameOf);
    });
    add("precision_index", [](Rows, Node node) { return node.precisionIndex; });
    addByIndex("overflow_level", [overflow](Rows of, std::uint32_t node) {
        return model::knownText(
            overflow && node < of.own().facts.size() ? visOverflowWord(of.own().facts[node].overflow) : "");
    });
    add("micro_step_id", [](Rows, Node node) { return node.microStep; });
    add("matched_node_link",
        [](Rows of, Node node) { return visPathJson((*of.layouts)[1 - of.side], node.partner); });
    addByIndex("stack_id", [](Rows of, std::uint32_t node) { return of.stackId(of.stackOf[node]); });
    addSame("parallel_merge_info", "");
    addSame("matched_distributed", "{}");
    addSame("modified", 0);
    addByIndex("input_data",
               [](Rows of, std::uint32_t node) { return visValuesJson(*of.graph, of.side, node, false); });
    addByIndex("output_data",
               [](Rows of, std::uint32_t node) { return visValuesJson(*of.graph, of.side, node, true); });
    addSame("data_source", rows->side == 0 ? "NPU" : "Bench");
    addSame("dump_data_dir", visTensorFolder(*rows->own().tree.dump));
    addSame("step", rows->graph->target.tree.dump->step.value_or(0));
    addSame("rank", rows->graph->target.tree.dump->rank);
    add("is_distributed", [](Rows, Node node) { return node.name.starts_with("Distributed"); });
    return table;
}

model::Table visStackTable(const VisRowsPtr& rows) {
    const auto id = [rows](std::size_t row) {
        return model::Cell(rows->stackId(static_cast<model::StringId>(row)));
    };
    const auto frames = [rows](std::size_t row) {
        return model::toCell(rows->stacks[static_cast<model::StringId>(row)]);
    };
    return {
        "tb_stack", rows->stacks.size(), {{.id = "id", .value = id}, {.id = "stack_info", .value = frames}}};
}

std::string visToolTips(model::DumpMode mode) {
    JsonFields tips;
    if (mode == model::DumpMode::Statistics)
        tips = {{"Max diff", Words::tr("The target's largest element less the golden's.")},
                {"Min diff", Words::tr("The target's smallest element less the golden's.")},
                {"Mean diff", Words::tr("The target's mean less the golden's.")},
                {"L2norm diff", Words::tr("The target's L2 norm less the golden's.")}};
    else if (mode == model::DumpMode::Checksums)
        tips = {{"md5", Words::tr("A checksum of the elements. It differs if one bit does.")}};
    else if (mode == model::DumpMode::Tensors)
        tips = {{"One Thousandth Err Ratio",
                 Words::tr("The share of elements within 0.1% of the golden's. 1 is best.")},
                {"Five Thousandths Err Ratio",
                 Words::tr("The share of elements within 0.5% of the golden's. 1 is best.")},
                {"Cosine", Words::tr("The cosine of the angle between the two tensors. 1 is best.")},
                {"MaxAbsErr", Words::tr("The largest difference between two elements.")},
                {"MaxRelativeErr",
                 Words::tr("The largest difference between two elements, divided by the golden's.")}};
    for (auto& [key, tip] : tips)
        tip = jsonString(tip);
    return jsonObject(tips);
}

std::string visColors() {
    const auto band = [](const char* range, const std::string& description, const char* level) {
        return jsonObject({{"value", range},
                           {"description", jsonString(description)},
                           {"accuracy_level", jsonString(level)}});
    };
    return jsonObject(
        {{"#FFFCF3", band("[0,0.3]", Words::tr("The node's values pass."), "pass")},
         {"#FFDC7F", band("[0.3,0.6]", Words::tr("The node's worst value has a warning."), "warning")},
         {"#FF704D", band("[0.6,1]", Words::tr("The node's worst value has an error."), "error")},
         {"#C7C7C7", band("[]", Words::tr("The node has no partner."), "unmatched node")}});
}

} // namespace

std::vector<model::Table> VisTables::add(const GraphPtr& graph) {
    const model::Dump& dump = *graph->target.tree.dump;
    if (m_steps.empty())
        m_mode = graph->comparison->pair->mode;
    m_steps.insert(dump.step.value_or(0));
    m_ranks.insert(dump.rank);
    m_microSteps = std::max(m_microSteps, graph->target.tree.microBatches);
    m_compared = m_compared || graph->hasGolden();
    const auto layouts = std::make_shared<const std::array<VisLayout, 2>>(visLayoutsOf(*graph));
    m_links.add(*graph, *layouts, m_overflow);
    std::vector<model::Table> tables;
    for (std::size_t side = 0; side < (graph->hasGolden() ? 2U : 1U); ++side) {
        const auto rows = std::make_shared<VisSideRows>(VisSideRows{graph, layouts, side});
        rows->numberStacks();
        tables.insert(tables.end(), {visNodeTable(rows, m_overflow), visStackTable(rows)});
    }
    return tables;
}

// A single graph has no task, tool tips or colours.
model::Table VisTables::config() const {
    model::Table table{"tb_config", 1};
    const auto add = [&](const char* id, const auto& value) {
        table.columns.push_back(
            {.id = id, .value = [cell = model::toCell(value)](std::size_t) { return cell; }});
    };
    const auto number = [](int own) { return std::to_string(own); };
    add("id", "1");
    add("graph_type", m_compared ? "compare" : "build");
    add("task",
        m_compared ? std::array{"structure", "summary", "md5", "all"}[static_cast<std::size_t>(m_mode)] : "");
    add("tool_tip", model::knownText(m_compared ? visToolTips(m_mode) : ""));
    add("micro_steps", m_microSteps);
    add("overflow_check", m_overflow);
    add("node_colors", m_compared ? visColors() : "null");
    add("rank_list", visList(m_ranks, number));
    add("step_list", visList(m_steps, number));
    return table;
}

} // namespace analysis
