// The calls, packets and links in HCCL's analysis. Its JSON files and its databases give the same rows, so
// they cannot come out differently.
#pragma once

#include "importers/digest/digest_draft.h"
#include "importers/tables/communication_columns.h"

#include <QString>

namespace importers::communication {

class HcclRecords {
public:
    HcclRecords() { m_texts.intern(""); }

    // False if a figure that the row cannot do without is missing or not valid.
    bool add(const CommunicationRow& row);
    std::size_t callCount() const { return m_calls.size(); }
    std::size_t linkCount() const { return m_links.size(); }

    void addStepsTo(DigestDraft& draft) const;
    void addCallsTo(DigestDraft& draft) const;
    // For want of any call: one exchange of the type "total" for each step and group.
    void addTotalsTo(DigestDraft& draft) const;
    // After the calls. A total counts only for a link that has no other figure that adds up.
    void addLinksTo(DigestDraft& draft, bool global) const;

private:
    struct Place {
        model::StringId name = 0;
        model::StringId group = 0;
        model::StringId scope = 0; // what a total that names no group sums up: a kind, or a set of ranks
        int step = -1;
        bool total = false;

        bool operator==(const Place&) const = default;
        bool operator<(const Place& other) const {
            return std::tie(name, group, scope, step) <
                   std::tie(other.name, other.group, other.scope, other.step);
        }
        std::optional<int> stepNumber() const { return step >= 0 ? std::optional(step) : std::nullopt; }
    };
    struct Call {
        Place place;
        model::Nanos startNs = 0;
        model::Nanos durationNs = 0;
        std::optional<model::Nanos> transitNs;
        model::Nanos waitNs = 0;
        model::Nanos synchronisationNs = 0;
    };

    std::uint32_t groupOf(const Place& place, DigestDraft& draft) const;
    void addExchanges(std::vector<Call> calls, DigestDraft& draft) const;

    model::StringPool m_texts;
    std::vector<Call> m_calls;
    std::vector<Call> m_totals;
    std::vector<std::pair<Place, model::DigestPackets>> m_packets;
    std::vector<std::pair<Place, model::DigestLink>> m_links;
};

// The warning for rows that add() refused.
void reportDroppedRows(const QString& path, std::int64_t count, model::Diagnostics& diagnostics);

} // namespace importers::communication
