#include "analysis/msprobe/overflow_check.h"

#include "analysis/msprobe/json_text.h"
#include "analysis/msprobe/name_parts.h"
#include "analysis/msprobe/rank_search.h"

#include <cmath>
#include <unordered_map>

namespace analysis {
namespace {

// msprobe looks at no nested value, no parameter and no gradient of one.
bool hasPlainOverflow(const model::Dump& dump, const model::DumpCall& call, model::ValueRole role) {
    return call.pass != model::Pass::Gradients &&
           std::ranges::any_of(dump.valuesOf(call), [&](const model::DumpValue& value) {
               return value.role == role && value.isTensor() &&
                      !(std::isfinite(value[model::Stat::Max].number().value_or(0)) &&
                        std::isfinite(value[model::Stat::Min].number().value_or(0))) &&
                      std::ranges::count(dump.strings[value.path], '.') == 1;
           });
}

Exchange overflowExchange(const model::Dump& dump, const model::DumpCall& call) {
    using enum Exchange::Role;
    Exchange exchange{.badInput = hasPlainOverflow(dump, call, model::ValueRole::Input)};
    std::vector<std::int64_t> named; // by keyword
    std::vector<std::int64_t> positional;
    Exchange::Role peerRole = roleOfPeer(dump.strings[call.name]);
    for (const model::DumpValue& value : dump.valuesOf(call)) {
        const std::string_view path = dump.strings[value.path];
        if (value.role != model::ValueRole::Input || value.isTensor())
            continue;
        const std::vector<std::int64_t> ranks =
            ranksIn(model::pythonText(value[model::Stat::Max], dump.strings));
        if (path == "input.group") {
            exchange.peers.insert(ranks.begin(), ranks.end());
        } else if ((path == "input.src" || path == "input.dst") && !ranks.empty()) {
            named.push_back(ranks.front());
            peerRole = path == "input.src" ? Source : Destination;
        } else if (value.kinds[0] == model::Statistic::Kind::Integer &&
                   path.find_last_not_of("0123456789") == path.find('.')) {
            positional.push_back(value.bits[0]);
        }
    }
    const std::vector<std::int64_t>& peers = named.empty() ? positional : named;
    exchange.peers.insert(peers.begin(), peers.end());
    if (!peers.empty() && peerRole != Member)
        exchange.role = (peers.front() == dump.rank) == (peerRole == Source) ? Source : Destination;
    return exchange;
}

// The members of the entry that msprobe repeats, as they stand in the dump.
std::string overflowEntryJson(std::string_view entry, bool forward) {
    JsonFields fields = forward ? JsonFields{{"input_args", "[]"}, {"input_kwargs", "{}"}, {"output", "{}"}}
                                : JsonFields{{"input", "[]"}, {"output", "{}"}};
    // Laid out one space a level, a member of the entry is a line with one space before its key.
    const std::string text = indentedJson(entry.substr(std::min(entry.find('{'), entry.size())), 1);
    for (auto& [key, value] : fields) {
        const std::string opening = "\n \"" + key + "\": ";
        if (const std::size_t at = text.find(opening); at != std::string::npos) {
            const std::size_t start = at + opening.size();
            value = text.substr(start, std::min(text.find(",\n \"", start), text.find("\n}", start)) - start);
        }
    }
    return jsonObject(fields);
}

// From the outermost module to the call.
std::string enclosingModulesJson(const model::Dump& dump, const model::DumpCall& call) {
    std::unordered_map<model::StringId, model::StringId> parents(dump.structure.begin(),
                                                                 dump.structure.end());
    std::vector<std::string> names;
    std::set<model::StringId> seen;
    for (model::StringId name = call.name; name != 0 && seen.insert(name).second; name = parents[name])
        names.push_back(jsonString(dump.strings[name]));
    std::ranges::reverse(names);
    return jsonList(names);
}

} // namespace

MsprobeFindings checkOverflow(std::span<const model::DumpPtr> ranks, const EntryTextOf& entryText) {
    std::vector<SearchedRank> searched;
    for (const model::DumpPtr& dump : ranks) {
        std::vector<SearchedCall>& calls = searched.emplace_back(SearchedRank{dump.get()}).calls;
        for (std::uint32_t index = 0; index < dump->calls.size(); ++index) {
            const model::DumpCall& call = dump->calls[index];
            const std::string_view name = dump->strings[call.name];
            if (nameHolds(name, {"Torch.empty", "Torch.fill"}))
                continue;
            calls.push_back({index, hasPlainOverflow(*dump, call, model::ValueRole::Output) &&
                                        !hasPlainOverflow(*dump, call, model::ValueRole::Input)});
            if (call.kind == model::CallKind::Collective && communicates(name))
                calls.back().exchange = overflowExchange(*dump, call);
        }
    }
    return describeFindings(
        searched, searchRanks(searched, SearchFor::Overflow), [&](const FoundCall& found) {
            const model::Dump& dump = *ranks[found.dump];
            const model::DumpCall& call = dump.calls[found.call];
            return jsonObject(
                {{"op_name", jsonString(dump.strings[call.name])},
                 {"data_info", overflowEntryJson(entryText(dump, call), call.pass == model::Pass::Forward)},
                 {"construct_info", enclosingModulesJson(dump, call)},
                 {"stack_info", call.stack != model::noIndex ? jsonStack(dump, call.stack) : "{}"}});
        });
}

} // namespace analysis
