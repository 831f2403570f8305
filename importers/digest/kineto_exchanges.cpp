// NCCL's kernels and gloo's slices in a trace of the PyTorch profiler.
#include "importers/digest/declared_groups.h"
#include "importers/digest/exchange_names.h"
#include "importers/digest/timeline_exchanges.h"
#include "importers/labels/label_details.h"
#include "importers/text_tests.h"
#include "model/memory.h"
#include "model/shapes.h"

namespace importers::communication {
namespace {

using model::ExchangeKind;
using model::noSlice;
using model::SliceId;

std::optional<std::int64_t> inputBytesOf(const model::Rank& rank, SliceId id) {
    const model::Label& label = rank.labelOf(id);
    const std::string_view types = rank.strings[label.dtypes];
    const std::optional<std::int64_t> size = elementBytes(types.substr(0, types.find(';')));
    const double elements = model::elementsIn(rank.strings[label.shapes]);
    if (!size || label.shapes == 0 || elements > static_cast<double>(model::maxBytes))
        return std::nullopt;
    return static_cast<std::int64_t>(elements) * *size;
}

// For work that names no group: the declared one, if all with more than one member have the same members.
std::optional<std::uint32_t> onlyProcessGroup(const model::RankDigest& digest) {
    std::optional<std::uint32_t> only;
    for (std::uint32_t i = 0; i < digest.groups.size(); ++i) {
        if (digest.groups[i].ranks.size() == 1 && digest.groups.size() > 1)
            continue;
        if (only && digest.groups[i].ranks != digest.groups[*only].ranks)
            return std::nullopt;
        only = only.value_or(i);
    }
    return only;
}

class NcclReader {
public:
    NcclReader(const model::Rank& rank, DigestDraft& draft) : m_rank(rank), m_draft(draft) {}

    void read(const std::vector<SliceId>& ids) {
        for (const SliceId id : ids)
            addKernel(id);
        nameGroups();
        // Arguments are read from the file again, so most are worked out from a group's first and last.
        std::vector<Kernel> wanted;
        for (const auto& [key, kernels] : m_kernels) {
            const auto isCollective = [this](const Kernel& kernel) {
                return exchangeOf(kernel).kind == ExchangeKind::Collective;
            };
            const auto first = std::ranges::find_if(kernels, isCollective);
            wanted.push_back(first != kernels.end() ? *first : kernels.front());
            if (first != kernels.end())
                wanted.push_back(*std::find_if(kernels.rbegin(), kernels.rend(), isCollective));
        }
        readDetails(wanted);
        wanted.clear();
        for (const auto& [key, kernels] : m_kernels)
            inferOrWant(kernels, wanted);
        readDetails(wanted);
    }

private:
    struct Kernel {
        std::size_t exchange = 0;
        SliceId described = noSlice; // whose arguments have the details
    };
    using GroupKey = std::pair<model::StringId, std::uint32_t>; // its name, or else its stream

    model::DigestExchange& exchangeOf(const Kernel& kernel) {
        return m_draft.digest.exchanges[kernel.exchange];
    }

    // Older kernels have no details. The host's ranges around their launch have some.
    void addKernel(SliceId id) {
        SliceId described = m_rank.labelOf(id).type != 0 ? id : noSlice;
        SliceId range = noSlice; // "nccl:all_reduce"
        const model::Launch* launch = m_rank.launchOf(id);
        for (SliceId at = !launch                   ? noSlice
                          : launch->call != noSlice ? launch->call
                                                    : launch->op;
             at != noSlice; at = m_rank.slices.parent[at]) {
            if (range == noSlice && m_rank.name(at).starts_with("nccl:"))
                range = at;
            if (described == noSlice && m_rank.labelOf(at).type != 0 &&
                m_rank.name(at) == "record_param_comms")
                described = at;
        }
        const model::Label& label = m_rank.labelOf(described != noSlice ? described : id);
        const std::string* type =
            &typeOf(label.type != 0 ? label.type : m_rank.nameId(range != noSlice ? range : id));
        if (isAnyOf(*type, {"coalesced", ""}))
            type = &typeOf(m_rank.nameId(id));
        model::DigestExchange& exchange = addSliceExchange(m_rank, id, *type, m_draft);
        exchange.bytes = label.bytes || range == noSlice ? label.bytes : inputBytesOf(m_rank, range);
        // "nccl:send 0->1" and "nccl:recv 1<-0" end in the peer's place.
        if (const std::string_view title = range != noSlice ? m_rank.name(range) : "";
            containsAnyOf(title, {"->", "<-"}))
            exchange.peer = indexInText(title.substr(title.find_last_of("->") + 1));
        m_kernels[{label.group, label.group != 0 ? 0 : m_rank.place(id).track}].push_back(
            {m_draft.digest.exchanges.size() - 1, described});
    }

    const std::string& typeOf(model::StringId name) {
        const auto [entry, isNew] = m_types.try_emplace(name);
        if (isNew)
            entry->second = typeInName(m_rank.strings[name]);
        return entry->second;
    }

    // Each process group has a stream of its own, and ranks make them in the same order.
    void nameGroups() {
        const std::optional<std::uint32_t> only = onlyProcessGroup(m_draft.digest);
        int unnamed = 0;
        for (const auto& [key, kernels] : m_kernels) {
            const std::uint32_t group = key.first != 0 ? m_draft.group(m_rank.strings[key.first])
                                        : only && m_kernels.size() == 1
                                            ? *only
                                            : m_draft.group("stream " + std::to_string(++unnamed));
            if (key.first == 0 && only)
                m_draft.declare(group, m_draft.digest.groups[*only].ranks);
            for (const Kernel& kernel : kernels)
                exchangeOf(kernel).group = group;
        }
    }

    void inferOrWant(const std::vector<Kernel>& kernels, std::vector<Kernel>& wanted) {
        std::vector<Kernel> collectives;
        for (const Kernel& kernel : kernels) {
            const model::DigestExchange& exchange = exchangeOf(kernel);
            if (exchange.kind == ExchangeKind::Collective)
                collectives.push_back(kernel);
            else if (!exchange.peer && exchange.kind != ExchangeKind::SendAndReceive &&
                     m_draft.digest.groups[exchange.group].ranks.size() != 2)
                wanted.push_back(kernel);
        }
        if (collectives.empty() || !exchangeOf(collectives.front()).sequence)
            return;
        std::int64_t next = *exchangeOf(collectives.front()).sequence;
        const bool gapless = exchangeOf(collectives.back()).sequence == next + std::ssize(collectives) - 1;
        for (const Kernel& kernel : collectives) {
            if (gapless)
                exchangeOf(kernel).sequence = next++;
            else
                wanted.push_back(kernel);
        }
    }

    void readDetails(std::vector<Kernel> kernels) {
        std::erase_if(kernels, [](const Kernel& kernel) { return kernel.described == noSlice; });
        std::vector<SliceId> ids(kernels.size());
        std::ranges::transform(kernels, ids.begin(), &Kernel::described);
        readSliceArguments(m_rank, ids, m_draft, [&](std::size_t i, const model::Arguments& arguments) {
            const auto number = [&](std::string_view key) {
                return indexInText(argumentNamed(arguments, key));
            };
            model::DigestExchange& exchange = exchangeOf(kernels[i]);
            model::DigestGroup& group = m_draft.digest.groups[exchange.group];
            if (group.role.empty())
                group.role = processGroupRole(argumentNamed(arguments, "Process Group Description"));
            if (group.ranks.empty())
                m_draft.declare(exchange.group,
                                processGroupRanks(argumentNamed(arguments, "Process Group Ranks"),
                                                  number("Group size"), m_draft.digest.worldSize));
            if (exchange.kind == ExchangeKind::Collective) {
                exchange.sequence = number("Seq");
                return;
            }
            // These two are ranks of the job.
            const std::optional<int> peer =
                number(exchange.kind == ExchangeKind::Send ? "Dst Rank" : "Src Rank");
            if (const auto member = std::ranges::find(group.ranks, peer.value_or(-1));
                member != group.ranks.end())
                exchange.peer = member - group.ranks.begin();
        });
    }

    const model::Rank& m_rank;
    DigestDraft& m_draft;
    std::map<GroupKey, std::vector<Kernel>> m_kernels;
    std::map<model::StringId, std::string> m_types;
};

} // namespace

void addNcclKernels(const model::Rank& rank, const std::vector<SliceId>& ids, DigestDraft& draft) {
    NcclReader(rank, draft).read(ids);
}

void addGlooSlices(const model::Rank& rank, const std::vector<SliceId>& ids, DigestDraft& draft) {
    if (ids.empty())
        return;
    // A process group's two backends each keep their own order.
    const std::optional<std::uint32_t> only = onlyProcessGroup(draft.digest);
    const std::uint32_t group = only && draft.digest.exchanges.empty() ? *only : draft.group("gloo");
    if (only)
        draft.declare(group, draft.digest.groups[*only].ranks);
    for (const SliceId id : ids) {
        model::DigestExchange& exchange = addSliceExchange(rank, id, typeInName(rank.name(id)), draft);
        exchange.group = group;
        exchange.bytes = inputBytesOf(rank, id);
    }
}

} // namespace importers::communication
