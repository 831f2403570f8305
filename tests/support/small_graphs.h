// Dumps with a hierarchy for tests, and what must hold for every tree.
#pragma once

#include "analysis/graph/module_tree.h"
#include "tests/support/small_dumps.h"

#include <set>

namespace tests::small {

// "a.F0" is "Module.a.Net.forward.0", "a.B0" its backward call, "a.G0" its gradients, and "relu.0.f" is
// "Torch.relu.0.forward". Any other name stays.
inline QString longName(const QString& name) {
    const QString stem = name.section('.', 0, -2);
    const QString last = name.section('.', -1);
    if (last == "f" || last == "b")
        return "Torch." + stem + (last == "f" ? ".forward" : ".backward");
    if (stem.isEmpty() || last.size() != 2 || !last[1].isDigit())
        return name;
    const char* pass = last[0] == 'F' ? "forward" : last[0] == 'B' ? "backward" : "parameters_grad";
    return QString("Module.%1.Net.%2.%3").arg(stem, pass, last.mid(1));
}

inline QString shortName(std::string_view whole) {
    QString name = QString::fromStdString(std::string(whole));
    name.replace(".Net.forward.", ".F")
        .replace(".Net.backward.", ".B")
        .replace(".Net.parameters_grad.", ".G");
    if (name.startsWith("Torch."))
        name.replace(".forward", ".f").replace(".backward", ".b");
    return name.remove("Module.").remove("Torch.");
}

// Entries of dump.json, from short names between spaces.
inline QStringList callsNamed(const QString& names) {
    QStringList entries;
    for (const QString& name : names.split(' ', Qt::SkipEmptyParts))
        entries << (longName(name).contains("_grad")
                        ? QString(R"("%1":{"weight":[%2]})").arg(longName(name), tensor())
                        : call(longName(name)));
    return entries;
}

// Members of construct.json, from "child<parent" or "child" between spaces.
inline QString links(const QString& text) {
    QStringList members;
    for (const QString& link : text.split(' ', Qt::SkipEmptyParts))
        members << QString(R"("%1":%2)")
                       .arg(longName(link.section('<', 0, 0)),
                            link.contains('<') ? '"' + longName(link.section('<', 1)) + '"' : "null");
    return members.join(',');
}

// noIndex if there is none of that short name.
inline std::uint32_t nodeNamed(const analysis::ModuleTree& tree, const QString& name) {
    for (std::uint32_t node = 0; node < tree.nodes.size(); ++node) {
        if (shortName(tree.nameOf(node)) == name)
            return node;
    }
    return model::noIndex;
}

// What is wrong with it, or an empty text.
inline QString flawIn(const analysis::ModuleTree& tree) {
    const model::Dump& dump = *tree.dump;
    if (tree.nodes.at(0).end != tree.nodes.size() || tree.nodes[0].kind != analysis::NodeKind::Root)
        return "the root";
    std::set<std::string_view> names{tree.nameOf(0)};
    std::vector<std::uint32_t> open{0};
    std::size_t calls = 0;
    for (std::uint32_t index = 1; index < tree.nodes.size(); ++index) {
        const analysis::TreeNode& node = tree.nodes[index];
        while (tree.nodes[open.back()].end <= index)
            open.pop_back();
        if (node.parent != open.back() || node.end <= index || node.end > tree.nodes[node.parent].end ||
            open.size() > analysis::deepestNode ||
            (node.kind == analysis::NodeKind::Call && node.end != index + 1))
            return "the place of " + shortName(tree.nameOf(index));
        if (!names.insert(tree.nameOf(index)).second || node.microBatch >= tree.microBatches ||
            (node.call != model::noIndex && tree.nodeOfCall.at(node.call) != index))
            return "the name, micro-batch or call of " + shortName(tree.nameOf(index));
        calls += node.call != model::noIndex ? 1 : 0;
        open.push_back(index);
    }
    for (const auto& [name, parent] : dump.structure) {
        if ((name != 0 && !names.contains(dump.strings[name])) ||
            (parent != 0 && !names.contains(dump.strings[parent])))
            return "the loss of " + shortName(dump.strings[name]) + " or of its parent";
    }
    return calls == dump.calls.size() && calls == tree.nodeOfCall.size() ? "" : "the count of calls";
}

// From few names, so that repeats, cycles, orphans and equal tensors are all common.
inline std::shared_ptr<model::Dump> randomDump(Random& random) {
    const auto pick = [&](const QStringList& choices) { return choices[random.below(choices.size())]; };
    const bool flat = random.oneIn(4);
    const auto name = [&] {
        const QString number = QString::number(random.below(3));
        return random.oneIn(30) ? pick({"DefaultModel", "optimizer", "Pass.forward.0", "", "."})
               : flat || random.oneIn(2)
                   ? pick({"add.", "relu.", "view."}) + number + pick({".f", ".b"})
                   : pick({"a", "a.b", "a.b.c", "a.d", "e"}) + pick({".F", ".B", ".G"}) + number;
    };
    const auto someTensor = [&] { return tensor(pick({"2.5", "3.5", "4.5", "NaN", "900.0"})); };
    QStringList entries;
    QStringList structure;
    QStringList stacks;
    for (std::int64_t count = 1 + random.below(30); count > 0; --count) {
        const QString own = longName(name());
        entries << (random.oneIn(8) ? call(own, {}, {}) : call(own, someTensor(), someTensor()));
        QStringList frames;
        for (std::int64_t depth = random.below(4); depth > 0; --depth)
            frames << pick({R"("File a.py, line 1, in f, \n g(x) + 1")",
                            R"("File a.py, line 2, in forward, \n f() + 1")",
                            R"("File torch/utils/checkpoint.py, line 3, in recompute_fn, \n ")", R"("?")"});
        stacks << QString(R"("%1":[%2])").arg(own, frames.join(','));
    }
    const bool numbered = random.oneIn(5);
    for (std::int64_t count = random.oneIn(6) ? 0 : random.below(40); count > 0; --count) {
        const QString parent = flat || random.oneIn(3) ? "null" : '"' + longName(name()) + '"';
        structure << QString(R"("%1":%2)")
                         .arg(longName(name()), numbered ? '[' + parent + pick({",0]", ",2]"}) : parent);
    }
    return dump(entries, structure.join(','), stacks.join(','));
}

} // namespace tests::small
