// One value of a node in a graph file, presented as the target's half of a row of a result file.
#pragma once

#include "importers/io/json_token.h"
#include "importers/msprobe/result_rows.h"

#include <array>

namespace importers::msprobe {

class VisRow : public ResultRows {
public:
    void set(std::string_view name, const JsonMembers& cells);

    bool next() override { return false; }
    std::string_view text(ResultField field) override { return m_cells[static_cast<std::size_t>(field)]; }
    std::string_view numberText(ResultField field) override;
    model::Diagnostics diagnostics() const override { return {}; }
    std::string_view title(ResultField field) const override;

private:
    void put(ResultField field, std::string_view text);
    void describeWithoutDtype(const JsonMembers& cells);

    std::array<std::string, static_cast<std::size_t>(ResultField::Count)> m_cells;
    std::string m_scratch;
};

} // namespace importers::msprobe
