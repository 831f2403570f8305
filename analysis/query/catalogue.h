// The tables that a query can name. Each is made when it is first named, and then kept. Once it is filled,
// any thread may ask.
#pragma once

#include "analysis/query/sources.h"

#include <stop_token>

namespace analysis::query {

// Thrown through whatever was being made, so that nothing unfinished is kept.
struct Stopped {};

struct Work {
    std::stop_token stop;
    model::Diagnostics diagnostics;

    void endIfStopped() const {
        if (stop.stop_requested())
            throw Stopped();
    }
};

// A value that is made at the first call of this or of a copy. Every call says its diagnostics again.
template <typename T>
class Once {
public:
    Once() = default;
    explicit Once(std::function<T(Work&)> make) : m_state(std::make_shared<State>()) {
        m_state->make = std::move(make);
    }

    explicit operator bool() const { return m_state != nullptr; }
    const T& operator()(Work& work) const {
        const std::lock_guard lock(m_state->mutex);
        if (!m_state->made) {
            Work own{work.stop};
            own.endIfStopped();
            T value = m_state->make(own);
            own.endIfStopped();
            m_state->made =
                std::make_unique<std::pair<T, model::Diagnostics>>(std::move(value), own.diagnostics);
        }
        std::ranges::copy(m_state->made->second, std::back_inserter(work.diagnostics));
        return m_state->made->first;
    }

private:
    struct State {
        std::function<T(Work&)> make;
        std::mutex mutex;
        std::unique_ptr<std::pair<T, model::Diagnostics>> made;
    };
    std::shared_ptr<State> m_state;
};

struct ListedTable {
    std::string name;    // the shortest that leads to it
    std::string command; // which prints it; empty for the timelines' own
    std::string fullName;
};

// A table is called COMMAND_NAME, and the first of each name also just NAME.
class Catalogue {
public:
    using Names = std::vector<std::string>;
    using MakeTables = std::function<std::vector<model::Table>(Work&)>;

    // "slices", "kernels", "counters", "flows" and their like. There are none if the scope has no ranks.
    void addTimelines(const std::function<Scope(Work&)>& scope);
    // Tables that are made together.
    void add(const std::string& command, const Names& names, const MakeTables& make);
    // Their names are not known until they are made, which a search for any later table causes too.
    void add(const std::string& command, const MakeTables& make);
    // Likewise for the names, but each table is made by itself.
    void addEach(const std::string& command, const std::function<Names(Work&)>& names,
                 const std::function<std::vector<model::Table>(const std::string&, Work&)>& make);

    // These may throw Stopped.
    std::vector<ListedTable> list(Work& work) const;
    // Nothing if there is no such name; null, with diagnostics, if the data does not give that table.
    std::optional<SourcePtr> open(const std::string& name, Work& work) const;

    const SliceIds& ids() const { return *m_ids; }

private:
    using Entry = std::pair<std::string, Once<SourcePtr>>;
    struct Part {
        std::string command;
        Once<std::vector<Entry>> entries;
    };

    SourcePtr schema(Work& work) const;

    std::vector<Part> m_parts;
    std::shared_ptr<SliceIds> m_ids = std::make_shared<SliceIds>();
};

using CataloguePtr = std::shared_ptr<const Catalogue>;

} // namespace analysis::query
