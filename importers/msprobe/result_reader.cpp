#include "importers/msprobe/result_reader.h"

#include "importers/io/text_file.h"
#include "importers/messages.h"
#include "importers/msprobe/call_names.h"
#include "importers/msprobe/result_cells.h"
#include "importers/msprobe/result_rows.h"
#include "importers/msprobe/result_values.h"
#include "importers/tables/column_names.h"
#include "importers/text_tests.h"

#include <QRegularExpression>

#include <numeric>
#include <unordered_map>

namespace importers::msprobe {
namespace {

template <typename T>
void putInOrder(std::vector<T>& items, const std::vector<std::uint32_t>& order) {
    std::vector<T> ordered;
    ordered.reserve(items.size());
    for (std::size_t index = 0; index < items.size(); ++index)
        ordered.push_back(std::move(items[order[index]]));
    items = std::move(ordered);
}

std::optional<int> numberInFileName(const QString& path, const QString& word) {
    const auto match = QRegularExpression(word + "_?(\\d{1,9})(?!\\d)").match(QFileInfo(path).fileName());
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

// One side's dump, from rows in any order.
class ResultSide {
public:
    // Returns the value's index until finish(). A value that is named again is kept once if `once`.
    std::uint32_t add(const ResultRowName& name, model::DumpValue value, bool once) {
        const auto [entry, isNew] = m_calls.try_emplace(dump->strings.intern(name.call), dump->calls.size());
        if (isNew)
            addCall(*dump, name.call);
        value.call = entry->second;
        value.path = dump->strings.intern(name.path);
        value.role = name.role;
        const auto index = static_cast<std::uint32_t>(dump->values.size());
        if (once) {
            const auto known = m_values.try_emplace(std::uint64_t{value.call} << 32 | value.path, index);
            if (!known.second)
                return known.first->second;
        }
        scattered = scattered || value.call + 1 != dump->calls.size();
        dump->values.push_back(value);
        return index;
    }

    // Returns the former index of each value.
    std::vector<std::uint32_t> finish() {
        std::vector<std::uint32_t> order(dump->values.size());
        std::iota(order.begin(), order.end(), 0U);
        std::ranges::stable_sort(order, {}, [this](std::uint32_t index) {
            return std::pair(dump->values[index].call, dump->values[index].role);
        });
        putInOrder(dump->values, order);
        std::uint32_t next = 0;
        for (std::uint32_t index = 0; index < dump->calls.size(); ++index) {
            dump->calls[index].firstValue = next;
            while (next < dump->values.size() && dump->values[next].call == index)
                ++next;
            dump->calls[index].endValue = next;
        }
        settleRebuiltDump(*dump);
        return order;
    }

    std::shared_ptr<model::Dump> dump = std::make_shared<model::Dump>();
    bool scattered = false; // a call's rows do not stand together

private:
    std::unordered_map<model::StringId, std::uint32_t> m_calls;
    std::unordered_map<std::uint64_t, std::uint32_t> m_values;
};

class ResultFileReader {
public:
    ResultFileReader(QString path, ResultRows& rows) : m_path(std::move(path)), m_rows(rows), m_values(rows) {
        m_mode = rows.has(ResultField::Cosine)     ? model::DumpMode::Tensors
                 : rows.has(ResultField::Checksum) ? model::DumpMode::Checksums
                 : rows.has(ResultField::Max)      ? model::DumpMode::Statistics
                                                   : model::DumpMode::Structure;
    }

    void readRow() {
        const std::optional<ResultRowName> name = splitRowName(m_rows.text(ResultField::Name));
        if (!name)
            return m_values.complain(ResultField::Name);
        model::Dump& target = *m_target.dump;
        m_target.add(*name, m_values.value(ResultField::Name, *name, target.strings), false);
        readStack(target.calls[target.values.back().call]);

        std::uint32_t partner = model::noIndex;
        if (const std::optional<ResultRowName> other = splitRowName(m_rows.text(ResultField::GoldenName)))
            partner = m_golden.add(
                *other, m_values.value(ResultField::GoldenName, *other, m_golden.dump->strings), true);
        else if (!isAbsentCell(m_rows.text(ResultField::GoldenName)))
            m_values.complain(ResultField::GoldenName);
        m_recorded.partners.push_back(partner);
        m_recorded.verdicts.push_back(m_values.judgement(partner != model::noIndex, target.strings));
        if (m_mode == model::DumpMode::Tensors)
            m_recorded.metrics.push_back(
                partner == model::noIndex
                    ? model::TensorMetrics()
                    : m_values.metrics(target.values.back(), m_golden.dump->values[partner]));
    }

    std::shared_ptr<model::Dump> finish(model::Diagnostics& diagnostics) {
        m_values.report(m_path, diagnostics);
        if (m_target.dump->calls.empty())
            return nullptr;
        if (m_target.scattered || isSortedByName())
            diagnostics.push_back(diagnostic(
                model::Severity::Warning, m_path,
                Messages::tr(
                    "The rows have been sorted or joined, so the order in which the calls ran is lost and "
                    "the first fault cannot be told. Use the file as msprobe wrote it.")));
        const std::vector<std::uint32_t> goldenOrder = m_golden.finish();
        std::vector<std::uint32_t> places(goldenOrder.size());
        for (std::uint32_t index = 0; index < goldenOrder.size(); ++index)
            places[goldenOrder[index]] = index;
        for (std::uint32_t& partner : m_recorded.partners)
            partner = partner != model::noIndex ? places[partner] : partner;
        const std::vector<std::uint32_t> order = m_target.finish();
        putInOrder(m_recorded.partners, order);
        putInOrder(m_recorded.verdicts, order);
        putInOrder(m_recorded.metrics, order);
        for (model::Dump* dump : {m_target.dump.get(), m_golden.dump.get()}) {
            dump->path = QDir::toNativeSeparators(m_path).toStdString();
            dump->step = numberInFileName(m_path, "step");
            dump->rank = numberInFileName(m_path, "rank").value_or(0);
            dump->mode = m_mode;
        }
        m_recorded.golden = m_golden.dump;
        m_target.dump->recorded = std::move(m_recorded);
        return m_target.dump;
    }

private:
    bool isSortedByName() const {
        const model::Dump& dump = *m_target.dump;
        const auto nameOf = [&](const model::DumpCall& call) { return lowerAscii(dump.strings[call.name]); };
        return dump.calls.size() >= 8 && std::ranges::is_sorted(dump.calls, {}, nameOf) &&
               std::ranges::count(dump.calls, dump.calls[0].stem, &model::DumpCall::stem) * 2 <
                   std::ssize(dump.calls);
    }

    void readStack(model::DumpCall& call) {
        const std::string_view cell = m_rows.text(ResultField::Stack);
        if (call.stack != model::noIndex || !startsWithAnyOf(cell, {"['", "[\""}))
            return;
        model::Dump& dump = *m_target.dump;
        call.stack = m_stackCells.intern(cell);
        if (call.stack < dump.stacks.size())
            return;
        std::vector<model::StringId>& frames = dump.stacks.emplace_back();
        for (const std::string& frame : pythonTextsIn(cell))
            frames.push_back(dump.strings.intern(frame));
    }

    QString m_path;
    ResultRows& m_rows;
    ResultValues m_values;
    model::DumpMode m_mode;
    ResultSide m_target, m_golden;
    model::RecordedComparison m_recorded;
    model::StringPool m_stackCells; // numbered as the stacks are
};

} // namespace

bool isResultFile(const QString& path) {
    const std::string head = TextFile::head(path, 4096);
    const bool worthOpening =
        head.starts_with("PK\x03\x04") || containsAnyOf(looseText(halfWidth(head)), {"npuname"});
    return worthOpening && openResultRows(path, {})->isResult();
}

std::shared_ptr<model::Dump> readResult(const QString& path, model::Diagnostics& diagnostics,
                                        const std::stop_token& stop) {
    const std::unique_ptr<ResultRows> rows = openResultRows(path, stop);
    const bool isResult = rows->isResult();
    ResultFileReader reader(path, *rows);
    while (!stop.stop_requested() && rows->next())
        reader.readRow();
    if (stop.stop_requested())
        return nullptr;
    std::ranges::copy(rows->diagnostics(), std::back_inserter(diagnostics));
    std::shared_ptr<model::Dump> dump = reader.finish(diagnostics);
    if (!dump)
        diagnostics.push_back(
            diagnostic(model::Severity::Error, path,
                       isResult ? Messages::tr("The result file has no row that names a value of a call.")
                                : Messages::tr("The file is no result of msprobe compare: it lacks the "
                                               "column \"NPU Name\" or \"Bench Name\".")));
    return dump;
}

} // namespace importers::msprobe
