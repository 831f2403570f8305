// The members of a configuration pack: their names, and their text as parts of the model.
#pragma once

#include "model/config_check.h"

#include <QString>

namespace importers::config {

struct MemberName {
    model::config::Check check = model::config::Check::Env;
    model::config::Moment moment;
    std::size_t file = 0; // among the hyperparameters'
};

// Nothing for a name that no pack has.
std::optional<MemberName> memberNamed(const QString& name);

// What a pack may still take of memory, however well its zip is compressed.
class PackBudget {
public:
    bool spend(std::size_t bytes) { return (m_spentBytes += bytes) <= mostBytes; }
    bool isSpent() const { return m_spentBytes > mostBytes; }

    static constexpr std::size_t mostBytes = std::size_t{512} << 20;
    static constexpr std::size_t mostMemberBytes = std::size_t{16} << 20;

private:
    std::size_t m_spentBytes = 0;
};

struct MemberFault {
    QString cause;
    std::optional<std::uint64_t> position;
};

// A member counts whole or not at all, since half of one would look like differences.
std::optional<MemberFault> addMember(model::config::Pack& pack, const MemberName& name, std::string_view text,
                                     PackBudget& budget);

} // namespace importers::config
