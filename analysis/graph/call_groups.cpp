#include "analysis/graph/call_groups.h"

#include "analysis/accuracy/by_string.h"
#include "analysis/graph/node_name.h"
#include "analysis/graph/stack_frames.h"

#include <algorithm>
#include <map>
#include <numeric>

namespace analysis {
namespace {

using model::noIndex;
using model::Pass;

// "attn/norm" of "x = x + self.attn(self.norm(x))": a stack does not say which of them it entered.
std::string calleesOnLine(std::string_view code) {
    constexpr int most = 3;
    const auto inName = [](char c) {
        return c == '_' || (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') ||
               (c & 0x80) != 0;
    };
    std::string names;
    int count = 0;
    for (std::size_t open = code.find('('); open != std::string_view::npos && count < most;
         open = code.find('(', open + 1)) {
        const bool indexed = open > 0 && code[open - 1] == ']'; // self.layers[i](x)
        const std::size_t end = indexed ? std::min(code.rfind('[', open), open) : open;
        std::size_t start = end;
        while (start > 0 && inName(code[start - 1]))
            --start;
        if (const std::string_view name = code.substr(start, end - start); !name.empty() && name != "super")
            names.append(count++ > 0 ? "/" : "").append(name);
    }
    return names;
}

// Each stack as the functions of the user's code that it enters, outermost first.
class StackRoutes {
public:
    struct Route {
        std::vector<std::uint32_t> entries; // a function with the line that called it
        std::uint64_t site = 0;             // equal for stacks with the same frames of the user's
    };

    explicit StackRoutes(const model::Dump& dump) : m_routes(dump.stacks.size()) {
        ByString<bool> isOwn(dump, [](std::string_view text) { return StackFrame(text).isOwnCode(); });
        std::map<std::pair<model::StringId, model::StringId>, std::uint32_t> known;
        for (std::size_t stack = 0; stack < m_routes.size(); ++stack) {
            Route& route = m_routes[stack];
            model::StringId caller = 0;
            for (auto frame = dump.stacks[stack].rbegin(); frame != dump.stacks[stack].rend(); ++frame) {
                if (!isOwn(*frame))
                    continue;
                route.site = mixedHash(route.site + 1, *frame);
                if (caller != 0 && route.entries.size() < mostEntries) {
                    const auto [entry, isNew] = known.try_emplace({caller, *frame});
                    if (isNew)
                        entry->second = entryOf(dump.strings[caller], dump.strings[*frame]);
                    route.entries.push_back(entry->second);
                }
                caller = *frame;
            }
        }
        dropSharedEntries();
    }

    const Route& operator[](std::uint32_t stack) const { return m_routes[stack]; }
    // Counts the entries that read alike.
    std::pair<std::string_view, std::uint32_t> nextNameOf(std::uint32_t entry) {
        m_counts.resize(m_stems.size());
        return {m_stems[m_stemOfEntry[entry]], m_counts[m_stemOfEntry[entry]]++};
    }

private:
    static constexpr std::size_t mostEntries = 64;

    std::uint32_t entryOf(std::string_view callerText, std::string_view calleeText) {
        const StackFrame caller(callerText);
        const StackFrame callee(calleeText);
        const model::StringId entry = m_entries.intern(std::string(callerText)
                                                           .append(1, '\n')
                                                           .append(callee.file)
                                                           .append(1, '\n')
                                                           .append(callee.function));
        if (entry < m_stemOfEntry.size())
            return entry;
        const bool tellsNothing =
            callee.function == "forward" || callee.function == "construct" || callee.function == "__call__";
        const std::string callees = tellsNothing ? calleesOnLine(caller.code.substr(0, 300)) : "";
        m_stemOfEntry.push_back(m_stems.intern(std::string(codeGroupPrefix)
                                                   .append(callees.empty() ? callee.function : callees)
                                                   .append(1, '@')
                                                   .append(caller.fileName())
                                                   .append(1, ':')
                                                   .append(caller.line)));
        return entry;
    }

    // A box around everything, such as main(), says nothing.
    void dropSharedEntries() {
        std::optional<std::vector<std::uint32_t>> shared;
        for (const Route& route : m_routes) {
            if (route.site != 0 && !shared)
                shared = route.entries;
            else if (route.site != 0)
                shared->erase(std::ranges::mismatch(*shared, route.entries).in1, shared->end());
        }
        for (Route& route : m_routes) {
            if (shared && route.site != 0)
                route.entries.erase(route.entries.begin(), route.entries.begin() + std::ssize(*shared));
        }
    }

    std::vector<Route> m_routes;
    model::StringPool m_entries;
    model::StringPool m_stems;
    std::vector<model::StringId> m_stemOfEntry;
    std::vector<std::uint32_t> m_counts; // by stem
};

class CallGrouper {
public:
    explicit CallGrouper(TreeDraft& draft)
        : m_draft(draft), m_twins(twinsIn(draft)), m_routes(draft.dump), m_recomputed(draft.dump) {}

    void run() {
        std::vector<std::uint32_t> order(m_draft.size() - 1);
        std::iota(order.begin(), order.end(), 1U);
        std::ranges::stable_sort(order, {}, [this](std::uint32_t node) { return m_draft.times[node]; });
        const auto isBackward = [this](std::uint32_t node) {
            return passOf(m_draft.tree, node) == Pass::Backward;
        };
        for (auto start = order.begin(); start != order.end();) {
            const bool backward = isBackward(*start);
            const auto end =
                std::find_if(start, order.end(), [&](auto node) { return isBackward(node) != backward; });
            choosePass({start, end}, backward, end == order.end());
            m_open.clear();
            for (; start != end; ++start) {
                const std::uint32_t parent = backward ? mirrorAround(*start) : groupAround(*start);
                m_draft[*start].parent = parent;
            }
        }
    }

private:
    struct OpenGroup {
        std::uint32_t entry = 0;
        std::uint32_t node = 0;
        std::uint64_t firstCall = 0; // its site and API
    };

    // The optimiser, collectives and recomputation also make forward calls, but begin no micro-batch.
    void choosePass(std::span<const std::uint32_t> run, bool backward, bool isLast) {
        const bool begins =
            !backward && (m_pass == 0 || std::ranges::any_of(run, [this](std::uint32_t node) {
                              return m_twins[node] != noIndex && !m_recomputed.contains(m_draft[node].call);
                          }));
        if (backward ? m_inBackward : !begins && !isLast)
            return;
        m_microBatch += begins && m_pass != 0 ? 1 : 0;
        m_inBackward = backward;
        m_pass = m_draft.addGroup(std::string(passGroupStem) +
                                      (backward ? ".backward."
                                       : begins ? ".forward."
                                                : ".") +
                                      std::to_string(m_microBatch),
                                  0);
        m_draft[m_pass].microBatch = m_microBatch;
    }

    std::uint32_t groupAround(std::uint32_t node) {
        const model::DumpCall* call =
            m_draft[node].call != noIndex ? &m_draft.dump.calls[m_draft[node].call] : nullptr;
        if (!call || call->stack == noIndex)
            return m_open.empty() ? m_pass : m_open.back().node;
        const StackRoutes::Route& route = m_routes[call->stack];
        const std::uint64_t mark = mixedHash(route.site, call->stem);
        std::size_t kept = 0;
        while (kept < std::min(m_open.size(), route.entries.size()) &&
               m_open[kept].entry == route.entries[kept])
            ++kept;
        // No frame says that a loop entered a function anew, but its first call then comes again.
        if (kept > 0 && m_open[kept - 1].firstCall == mark && route.site != m_latestSite)
            --kept;
        m_latestSite = route.site;
        m_open.resize(kept);
        for (; kept < route.entries.size(); ++kept) {
            const auto [stem, number] = m_routes.nextNameOf(route.entries[kept]);
            const std::uint32_t group =
                m_draft.addGroup(std::string(stem) + ".forward." + std::to_string(number),
                                 m_open.empty() ? m_pass : m_open.back().node);
            m_open.push_back({route.entries[kept], group, mark});
        }
        return m_open.empty() ? m_pass : m_open.back().node;
    }

    // The groups of its forward call, made again inside this backward pass.
    std::uint32_t mirrorAround(std::uint32_t node) {
        m_mirrors.resize(m_draft.size());
        std::vector<std::uint32_t> missing;
        std::uint32_t group = m_twins[node] != noIndex ? m_draft[m_twins[node]].parent : 0;
        // A mirror that is older than this pass's group belongs to an earlier pass.
        for (; group != 0 && m_draft[group].parent != 0 && m_mirrors[group] < m_pass;
             group = m_draft[group].parent)
            missing.push_back(group);
        std::uint32_t mirror = std::max(m_mirrors[group], m_pass);
        for (; !missing.empty(); missing.pop_back()) {
            const NodeName name(m_draft.tree.nameOf(missing.back()));
            mirror =
                m_draft.addGroup(std::string(name.stem) + ".backward." + std::to_string(name.number), mirror);
            m_mirrors[missing.back()] = mirror;
        }
        return mirror;
    }

    TreeDraft& m_draft;
    std::vector<std::uint32_t> m_twins;
    StackRoutes m_routes;
    RecomputedCalls m_recomputed;
    std::uint32_t m_pass = 0; // its group
    std::uint32_t m_microBatch = 0;
    bool m_inBackward = false;
    std::vector<OpenGroup> m_open;
    std::uint64_t m_latestSite = 0;
    std::vector<std::uint32_t> m_mirrors; // the latest of each group
};

} // namespace

void groupCalls(TreeDraft& draft) {
    CallGrouper(draft).run();
}

} // namespace analysis
