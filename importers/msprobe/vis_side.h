// One side of a graph file: takes its nodes in any order, and makes a dump of them.
#pragma once

#include "importers/msprobe/result_values.h"
#include "importers/msprobe/vis_row.h"

#include <unordered_map>

namespace importers::msprobe {

// As the file has it.
struct VisNode {
    std::string_view name, parent, overflow;
    std::string_view children, link, stack, inputs, outputs; // JSON
    bool isList = false;                                     // of APIs
    std::int64_t order = 0;
    std::int64_t microStep = 0;
    std::optional<double> precisionIndex;
    std::optional<std::uint64_t> position; // in a text file
};

// Says each kind of trouble once, with its first node and a count.
class VisProblems {
public:
    // `cause` has %1 for the node.
    void add(const QString& cause, std::string_view node, std::optional<std::uint64_t> position = {});
    // `place` comes before each message.
    void report(const QString& path, const QString& place, model::Diagnostics& diagnostics) const;

private:
    struct Problem {
        QString node;
        std::optional<std::uint64_t> position;
        std::int64_t count = 0;
    };
    std::map<QString, Problem> m_problems;
};

class VisSide {
public:
    // What the file says of a value against its partner.
    struct Finding {
        model::RecordedComparison::Judgement judgement;
        std::uint32_t measured = model::noIndex; // among `measuredRows`
        bool judged = false;
    };

    VisSide() = default;
    VisSide(const VisSide&) = delete;
    VisSide& operator=(const VisSide&) = delete;

    void add(const VisNode& node);
    bool empty() const { return m_nodes.empty(); }
    // Fills the dump's calls, values, structure and graph. Partners are named as in the file.
    void finish();

    std::shared_ptr<model::Dump> dump = std::make_shared<model::Dump>();
    std::string root = "DefaultModel";
    std::vector<Finding> findings;         // for each value
    std::vector<std::string> measuredRows; // the JSON of those with figures of tensors
    VisProblems problems;
    VisRow row;
    ResultValues cells{row};
    bool sawChecksum = false;
    bool sawStatistic = false;
    bool sawMessage = false; // which older files lack

private:
    struct Node {
        model::RecordedGraph::Node recorded;
        std::vector<model::StringId> children;
        std::pair<std::size_t, std::int64_t> order; // in its parent's list, and in the file
        std::optional<std::uint64_t> position;
        std::uint32_t stack = model::noIndex;
        std::uint32_t firstValue = 0;
        std::uint32_t endValue = 0;
        bool isList = false;
    };

    std::vector<model::StringId> textsIn(std::string_view list, const char* field, const VisNode& node);
    void readValues(const VisNode& node, bool outputs);
    void readValue(std::string_view node, const JsonMember& value, bool output);
    void complainOfJson(const char* field, const VisNode& node);
    std::vector<std::uint32_t> parentsOfNodes();
    void cutCycles(std::vector<std::uint32_t>& parents);
    void addCallOf(const Node& node, std::vector<Finding>& ordered);

    std::vector<Node> m_nodes;
    std::unordered_map<model::StringId, std::uint32_t> m_byName;
    std::vector<model::DumpValue> m_values;
    model::StringPool m_stackTexts; // numbered as the stacks are
    JsonMembers m_members;
    std::string m_scratch;
};

} // namespace importers::msprobe
