// HCCL's operators on the timeline, which are all that a Level0 capture has.
#include "importers/digest/exchange_names.h"
#include "importers/digest/timeline_exchanges.h"

namespace importers::communication {
namespace {

// Leaves the slices that no exchange stands for.
void takeRecordedSlices(const model::Rank& rank, std::vector<model::SliceId>& ids,
                        model::RankDigest& digest) {
    // The analysis converts the device's clock by itself, and rounds.
    constexpr model::Nanos toleranceNs = 200'000;
    const auto startOf = [&](model::SliceId id) { return rank.slices.startNs[id]; };
    std::vector<bool> taken(ids.size());
    for (model::DigestExchange& exchange : digest.exchanges) {
        auto at = static_cast<std::size_t>(
            std::ranges::lower_bound(ids, exchange.startNs - toleranceNs, {}, startOf) - ids.begin());
        for (; at < ids.size() && startOf(ids[at]) <= exchange.startNs + toleranceNs; ++at) {
            if (taken[at] || rank.name(ids[at]) != digest.strings[exchange.name])
                continue;
            taken[at] = true;
            exchange.startNs = startOf(ids[at]);
            exchange.bytes = rank.labelOf(ids[at]).bytes;
            break;
        }
    }
    std::size_t left = 0;
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (!taken[i])
            ids[left++] = ids[i];
    }
    ids.resize(left);
}

// An operator's name has three digits of its group's hash. The rest may be in the metadata, in the title of
// its track, or in its row of the database.
std::uint32_t groupOfHcclSlice(const model::Rank& rank, model::SliceId id, std::string_view digits,
                               DigestDraft& draft) {
    if (const std::optional<std::uint32_t> known = draft.groupEndingIn(digits))
        return *known;
    const std::string_view title = rank.trackOf(id).name; // "Group <name or number> Communication"
    const std::size_t start = title.find(' ') + 1;
    std::vector<std::string> names;
    if (title.starts_with("Group "))
        names.emplace_back(title.substr(start, title.rfind(' ') - start));
    readSliceArguments(rank, {&id, 1}, draft, [&](std::size_t, const model::Arguments& arguments) {
        for (const char* key : {"groupName", "group_name"})
            names.emplace(names.begin(), argumentNamed(arguments, key));
    });
    for (const std::string& name : names) {
        if (!name.empty() && (isDecimal(name) ? name : hcclHashOf(name)).ends_with(digits))
            return draft.hcclGroup(name);
    }
    return draft.group(digits.empty() ? title : digits);
}

} // namespace

void joinHcclSlices(const model::Rank& rank, std::vector<model::SliceId> ids, bool whole,
                    DigestDraft& draft) {
    const std::size_t all = ids.size();
    takeRecordedSlices(rank, ids, draft.digest);
    // If none was found, the two name or time their operators differently, and each would come twice.
    if (whole || (ids.size() == all && !draft.digest.exchanges.empty()))
        return;
    std::map<std::pair<std::uint32_t, std::string_view>, std::uint32_t> groups; // by track and digits
    for (const model::SliceId id : ids) {
        const HcclName name = parseHcclName(rank.name(id));
        const auto [group, isNew] = groups.try_emplace({rank.place(id).track, name.groupDigits});
        if (isNew)
            group->second = groupOfHcclSlice(rank, id, name.groupDigits, draft);
        model::DigestExchange& exchange = addSliceExchange(rank, id, typeInName(rank.name(id)), draft);
        exchange.group = group->second;
        if (exchange.kind == model::ExchangeKind::Collective)
            exchange.sequence = name.sequence;
    }
}

} // namespace importers::communication
