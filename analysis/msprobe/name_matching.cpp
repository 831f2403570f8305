#include "analysis/msprobe/name_matching.h"

#include "analysis/msprobe/layer_mapping.h"
#include "analysis/msprobe/name_parts.h"
#include "analysis/msprobe/name_translation.h"
#include "model/id_cache.h"

#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace analysis {
namespace {

// What a row is matched by; empty if it can have no partner.
using RowKeyOf = std::function<std::string(const model::DumpValue&)>;

RowKeyOf plainRowKeys(const model::Dump& dump) {
    return [&dump](const model::DumpValue& value) { return dump.rowName(value); };
}

// A backward call takes the count of the earlier ones of its stem as its number.
RowKeyOf renumberedRowKeys(const model::Dump& dump) {
    std::vector<std::uint32_t> counts(dump.strings.size());
    std::vector<std::uint32_t> numbers;
    numbers.reserve(dump.calls.size());
    for (const model::DumpCall& call : dump.calls)
        numbers.push_back(call.pass == model::Pass::Backward ? counts[call.stem]++ : call.number);
    return [&dump, numbers = std::move(numbers)](const model::DumpValue& value) {
        const model::DumpCall& call = dump.calls[value.call];
        const std::string_view name = dump.strings[call.name];
        std::string key = dump.rowName(value);
        if (numbers[value.call] == call.number || !key.starts_with(name))
            return key;
        const std::string old = std::to_string(call.number);
        const std::size_t at = name.find(old, dump.strings[call.stem].size());
        return at != std::string_view::npos ? key.replace(at, old.size(), std::to_string(numbers[value.call]))
                                            : key;
    };
}

RowKeyOf apiRowKeys(const model::Dump& target, const model::Dump& golden,
                    const std::vector<model::ApiMapping>& entries) {
    std::unordered_set<std::string_view> goldenApis;
    for (const model::DumpCall& call : golden.calls)
        goldenApis.insert(firstTwoParts(golden.strings[call.name]));
    std::unordered_map<std::string_view, const model::ApiMapping*> usable;
    for (const model::ApiMapping& entry : entries) {
        if (goldenApis.contains(entry.golden))
            usable[entry.target] = &entry;
    }
    return [&target, usable](const model::DumpValue& value) {
        const std::string name = target.rowName(value);
        const auto entry = usable.find(firstTwoParts(name));
        return entry != usable.end() ? rowUnderApiEntry(target, value, *entry->second).value_or("")
                                     : withPytorchApi(name);
    };
}

RowKeyOf cellRowKeys(const model::Dump& target, const model::NamePairs& entries) {
    return [&target, &entries,
            known = std::unordered_map<std::string, std::string>()](const model::DumpValue& value) mutable {
        std::string name = target.rowName(value);
        if (const std::size_t at = name.find("Cell"); at != std::string::npos)
            name.replace(at, 4, "Module");
        const std::size_t start = name.find('.') + 1;
        const std::size_t end = std::min({name.find(".forward.", start), name.find(".backward.", start),
                                          name.find(".parameters_grad.", start)});
        if (end == std::string::npos || entries.empty())
            return name;
        const auto [cell, isNew] = known.try_emplace(name.substr(start, end - start));
        if (isNew)
            cell->second = cellUnderEntries(cell->first, entries);
        return name.replace(start, end - start, cell->second);
    };
}

RowKeyOf dataRowKeys(const model::Dump& target, const model::NamePairs& entries) {
    return [&target, names = std::unordered_map<std::string_view, std::string_view>(
                         entries.begin(), entries.end())](const model::DumpValue& value) {
        const std::string name = target.rowName(value);
        const auto found = names.find(name);
        return found != names.end() ? std::string(found->second) : name;
    };
}

RowKeyOf layerRowKeys(const model::Dump& target, const model::Dump& golden,
                      const std::map<std::string, model::NamePairs>& layers) {
    model::StringPool goldenRows;
    for (const model::DumpValue& value : golden.values)
        goldenRows.intern(golden.rowName(value));
    const std::size_t rowCount = goldenRows.size();
    return [&target, &golden, rowCount, rows = std::move(goldenRows),
            calls = pairCallsByLayer(target, golden, layers)](const model::DumpValue& value) mutable {
        if (calls[value.call] == model::noIndex)
            return std::string();
        std::string key = target.rowName(value);
        key.replace(0, target.strings[target.calls[value.call].name].size(),
                    golden.strings[golden.calls[calls[value.call]].name]);
        return rows.intern(key) < rowCount ? key : std::string();
    };
}

// Empty if no mapping is on.
RowKeyOf mappedRowKeys(const model::Dump& target, const model::Dump& golden,
                       const model::NameMapping& mapping) {
    if (mapping.apis)
        return apiRowKeys(target, golden, *mapping.apis);
    if (mapping.cells)
        return cellRowKeys(target, *mapping.cells);
    if (mapping.layers)
        return layerRowKeys(target, golden, *mapping.layers);
    return mapping.data ? dataRowKeys(target, *mapping.data) : RowKeyOf();
}

// Values may pair if this is the same for both.
std::string dtypeFamily(std::string_view dtype, bool acrossFrameworks) {
    const auto among = [](std::string_view name, std::initializer_list<std::string_view> names) {
        return std::ranges::count(names, name) > 0;
    };
    if (!acrossFrameworks) {
        return std::string(among(dtype, {"torch.float16", "torch.bfloat16"}) ? "torch.float32"
                           : among(dtype, {"Float16", "BFloat16"})           ? "Float32"
                                                                             : dtype);
    }
    const std::string plain = model::plainDtype(dtype);
    if (among(plain, {"int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64"}))
        return "int";
    if (among(plain, {"float16", "bfloat16", "float32", "float64"}))
        return "float";
    return std::string(among(plain, {"complex64", "complex128"}) ? "complex"
                       : plain == "bool"                         ? "bool"
                                                                 : dtype);
}

void undoPairsOfOtherDtypes(const model::Dump& target, const model::Dump& golden, model::Partners& partners) {
    const bool across =
        target.framework == model::Framework::MindSpore && golden.framework == model::Framework::PyTorch;
    model::IdCache<model::StringId, 2> alike;
    for (std::size_t row = 0; row < partners.size(); ++row) {
        if (partners[row] == model::noIndex)
            continue;
        const std::array dtypes{target.values[row].dtype, golden.values[partners[row]].dtype};
        const auto compare = [&] {
            return dtypeFamily(target.strings[dtypes[0]], across) ==
                   dtypeFamily(golden.strings[dtypes[1]], across);
        };
        if (alike.of(dtypes, compare) == 0)
            partners[row] = model::noIndex;
    }
}

model::Partners matchRowKeys(const model::Dump& target, const model::Dump& golden,
                             const model::NameMapping& mapping, const RowKeyOf& goldenKey) {
    model::StringPool keys;
    std::vector<std::uint32_t> rowOfKey;
    for (std::uint32_t row = 0; row < golden.values.size(); ++row) {
        if (keys.intern(goldenKey(golden.values[row])) == rowOfKey.size())
            rowOfKey.push_back(row);
    }
    const RowKeyOf targetKey =
        mapping.empty() ? renumberedRowKeys(target) : mappedRowKeys(target, golden, mapping);
    model::Partners partners;
    partners.reserve(target.values.size());
    for (const model::DumpValue& value : target.values) {
        const model::StringId key = keys.intern(targetKey(value));
        partners.push_back(key < rowOfKey.size() ? rowOfKey[key] : model::noIndex);
    }
    if (!mapping.data && !mapping.layers)
        undoPairsOfOtherDtypes(target, golden, partners);
    return partners;
}

// Without the part before the pass: an API's number, but a module's class.
std::string fuzzyKey(std::string_view name) {
    const std::string_view pass = nameHolds(name, {"forward"}) ? "forward" : "backward";
    const std::size_t at = name.find(pass);
    if (at == std::string_view::npos)
        return std::string(name);
    std::string_view head = name.substr(0, at);
    head = head.substr(0, head.rfind('.'));
    head = head.substr(0, head.rfind('.'));
    return std::string(head).append(1, '.').append(name.substr(at, name.find(pass, at + 1) - at));
}

// One side's rows, of which those from `head` to before `end` are waiting for a partner.
class FuzzyQueue {
public:
    FuzzyQueue(const model::Dump& dump, const RowKeyOf& keyOf, model::StringPool& keys) {
        for (std::uint32_t row = 0; row < dump.values.size(); ++row) {
            if (dump.calls[dump.values[row].call].pass == model::Pass::Other)
                continue;
            rows.push_back(row);
            m_keys.push_back(keys.intern(fuzzyKey(keyOf(dump.values[row]))));
        }
        m_first.assign(keys.size(), model::noIndex);
        m_next.resize(rows.size());
        for (auto place = static_cast<std::uint32_t>(rows.size()); place-- > 0;)
            m_next[place] = std::exchange(m_first[m_keys[place]], place);
    }

    // Adds the next row, if there is one. False if none is waiting then.
    bool admit() {
        end += end < rows.size() ? 1 : 0;
        return head < end;
    }
    model::StringId newestKey() const { return m_keys[end - 1]; }
    // The place of the oldest waiting row with that key, or noIndex.
    std::uint32_t oldestWith(model::StringId key) {
        if (key >= m_first.size())
            return model::noIndex;
        while (m_first[key] < head)
            m_first[key] = m_next[m_first[key]];
        return m_first[key] < end ? m_first[key] : model::noIndex;
    }

    std::vector<std::uint32_t> rows;
    std::uint32_t head = 0;
    std::uint32_t end = 0;

private:
    std::vector<model::StringId> m_keys;
    std::vector<std::uint32_t> m_first; // by key
    std::vector<std::uint32_t> m_next;  // with the same key
};

} // namespace

model::Partners matchByName(const model::Dump& target, const model::Dump& golden,
                            const model::NameMapping& mapping) {
    return matchRowKeys(target, golden, mapping, renumberedRowKeys(golden));
}

FuzzyMatches matchFuzzily(const model::Dump& target, const model::Dump& golden,
                          const model::NameMapping& mapping) {
    if (mapping.data || mapping.layers) // msprobe then leaves even the golden's numbers as they are
        return {matchRowKeys(target, golden, mapping, plainRowKeys(golden))};
    model::StringPool keys;
    FuzzyQueue ours(target, mapping.empty() ? plainRowKeys(target) : mappedRowKeys(target, golden, mapping),
                    keys);
    FuzzyQueue theirs(golden, plainRowKeys(golden), keys);
    FuzzyMatches matches{model::Partners(target.values.size(), model::noIndex)};
    for (std::size_t round = 0; round < std::max(ours.rows.size(), theirs.rows.size()); ++round) {
        if (const bool waiting = ours.admit(); !theirs.admit() || !waiting)
            break;
        std::uint32_t own = ours.end - 1;
        std::uint32_t other = theirs.oldestWith(ours.newestKey());
        if (other == model::noIndex) {
            own = ours.oldestWith(theirs.newestKey());
            other = theirs.end - 1;
        }
        if (own == model::noIndex)
            continue;
        matches.partners[ours.rows[own]] = theirs.rows[other];
        ours.head = own + 1;
        theirs.head = other + 1;
    }
    matches.lostRows = ours.end < ours.rows.size() ? target.values.size() - ours.rows[ours.end] : 0;
    undoPairsOfOtherDtypes(target, golden, matches.partners);
    return matches;
}

} // namespace analysis
