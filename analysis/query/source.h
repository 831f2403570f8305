// A table as SQL reads it: rows that a cursor finds in the model, with nothing copied.
#pragma once

#include "model/table.h"

namespace analysis::query {

// A text lasts until the cursor is asked again.
using Value = std::variant<std::monostate, std::int64_t, double, std::string_view>;

struct Field {
    std::string name;
    model::Unit unit = model::Unit::Text;
    double equalShare = 1; // of a scan's work, what is left when the value is given; 1 if that is no help
    bool ranged = false;   // a least or a greatest value is a help too
    bool ordered = false;  // the cursor can deliver the rows in its order
};

// What a query lets a field be. A cursor may deliver more than that, as SQLite tests each row again.
struct Wanted {
    std::int64_t low = std::numeric_limits<std::int64_t>::min();
    std::int64_t high = std::numeric_limits<std::int64_t>::max();
    model::Cell equal; // unknown for any

    bool isAny() const { return low == Wanted().low && high == Wanted().high; }
    bool admits(std::optional<std::int64_t> value) const {
        return !value || (low <= *value && *value <= high);
    }
    bool admitsText(std::string_view text) const {
        const auto* only = std::get_if<std::string>(&equal);
        return !only || *only == text;
    }
    // With what another field wants, whose values are this one's less `shift`.
    Wanted with(const Wanted& other, std::int64_t shift = 0) const {
        const auto moved = [shift](std::int64_t bound) {
            return std::clamp(bound, Wanted().low - std::min<std::int64_t>(shift, 0),
                              Wanted().high - std::max<std::int64_t>(shift, 0)) +
                   shift;
        };
        return other.isAny() ? Wanted{low, high}
                             : Wanted{std::max(low, moved(other.low)), std::min(high, moved(other.high))};
    }
};

struct Ordering {
    std::size_t field = 0;
    bool descending = false;
};

class Cursor {
public:
    virtual ~Cursor() = default;

    // Before the first row. There is one Wanted for each field.
    virtual void start(const std::vector<Wanted>& wanted, const std::vector<Ordering>& order) = 0;
    virtual bool next() = 0;
    virtual Value value(std::size_t field) = 0;
    // The same for a row however it was found.
    virtual std::int64_t rowId() const = 0;

    std::int64_t visited = 0; // the rows that it has looked at
};

class Source {
public:
    virtual ~Source() = default;
    // It must not outlive the source.
    virtual std::unique_ptr<Cursor> open() const = 0;

    std::vector<Field> fields;
    std::size_t rowCount = 0; // roughly
    bool textsLast = true;    // as long as the source
};

using SourcePtr = std::shared_ptr<const Source>;

template <typename T>
Value knownValue(const std::optional<T>& value) {
    if constexpr (std::is_integral_v<T>)
        return value ? Value{std::int64_t{*value}} : Value{};
    else
        return value ? Value{double{*value}} : Value{};
}

inline Value knownValue(std::string_view text) {
    return text.empty() ? Value{} : Value{text};
}

inline Value stepValue(const model::Step* step) {
    return step ? Value{std::int64_t{step->number}} : Value{};
}

} // namespace analysis::query
