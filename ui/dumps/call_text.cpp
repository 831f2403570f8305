#include "ui/dumps/call_text.h"

#include "analysis/accuracy/accuracy_tables.h"
#include "analysis/accuracy/accuracy_words.h"
#include "analysis/accuracy/call_tree.h"
#include "ui/views/html_page.h"
#include "widgets/tones.h"

#include <QCoreApplication>

namespace ui {
namespace {

using model::noIndex;
using widgets::qt;

class CallPage : public HtmlPage {
    Q_DECLARE_TR_FUNCTIONS(ui::CallPage)
public:
    explicit CallPage(const analysis::Comparison& comparison) : m_of(comparison), m_pair(*comparison.pair) {}

    void withoutValues(const PairSubject& subject) {
        if (subject.holdsChoice)
            return note(tr("The selected box has no values. Its worst call, or its first:"));
        if (!subject.name.empty())
            title(qt(subject.name));
        if (m_pair.golden && !subject.name.empty())
            row(subject.isTarget ? tr("Golden") : tr("Target"),
                escaped(subject.partner.empty() ? tr("Unmatched") : qt(subject.partner)), nameLines);
        note(tr("The dump names this in its structure, but holds no values for it."));
    }

    void call(const analysis::ComparedCall& call) {
        const model::Dump& dump = m_of.dumpOf(call);
        title(qt(m_of.nameOf(call)));
        if (m_pair.golden || call.verdict != analysis::Verdict::Pass || call.blame != analysis::Blame::None)
            line(coloured(escaped(qt(analysis::verdictTitle(call.verdict, call.blame))),
                          widgets::toneColour(analysis::toneOf(call.verdict, call.blame))) +
                 (call.blame == analysis::Blame::Consequence
                      ? quiet(escaped(tr(", a consequence of an earlier call")))
                      : QString()));
        if (const std::string module = analysis::modulePathOf(dump, m_of.sourceOf(call)); !module.empty())
            row(tr("Module"), escaped(qt(module)), nameLines);
        if (call.target != noIndex && call.golden != noIndex) {
            if (const std::string_view theirs =
                    m_pair.golden->strings[m_pair.golden->calls[call.golden].name];
                theirs != m_of.nameOf(call))
                row(tr("Golden"), escaped(qt(theirs)), nameLines);
        }
        if (const QString own = qt(analysis::ownLineOf(dump, m_of.sourceOf(call))); !own.isEmpty()) {
            const QString place = own.section(": ", 0, 0);
            row(tr("Source"),
                escaped(place.mid(std::max(place.lastIndexOf('/'), place.lastIndexOf('\\')) + 1)), nameLines);
            line("<code>" + escaped(own.section(": ", 1)) + "</code>");
        }
    }

    void value(const analysis::ComparedRow& row) {
        heading(qt(m_of.pathOf(row)));
        const bool two = row.target != noIndex && row.golden != noIndex;
        QString html = two ? sideBySide({}, {tr("Target"), tr("Golden")}, true) : QString();
        const auto add =
            [&](const QString& name,
                const std::function<std::string(const model::Dump&, const model::DumpValue&)>& get) {
                QStringList texts{qt(get(m_of.dumpOf(row), m_of.sourceOf(row)))};
                if (two)
                    texts << qt(get(*m_pair.golden, m_pair.golden->values[row.golden]));
                html += texts.join("").isEmpty() ? QString() : sideBySide(name, texts, false);
            };
        const bool isTensor = m_of.sourceOf(row).isTensor();
        add(tr("Dtype"), [](const model::Dump& dump, const model::DumpValue& value) {
            return value.isTensor() ? model::plainDtype(dump.strings[value.dtype])
                                    : std::string(dump.strings[value.dtype]);
        });
        add(tr("Shape"), [](const model::Dump& dump, const model::DumpValue& value) {
            return std::string(dump.strings[value.shape]);
        });
        const std::array names{isTensor ? tr("Max") : tr("Value"), tr("Min"), tr("Mean"), tr("Norm")};
        for (std::size_t stat = 0; stat < (isTensor ? names.size() : 1); ++stat) {
            add(names[stat], [stat](const model::Dump& dump, const model::DumpValue& value) {
                const model::Cell cell = analysis::statisticCell(dump, value, model::allStats[stat]);
                const double* number = std::get_if<double>(&cell);
                return number && std::isfinite(*number) ? QString::number(*number, 'g', 6).toStdString()
                                                        : model::exactText(cell);
            });
        }
        if (m_pair.mode == model::DumpMode::Checksums)
            add(tr("CRC-32"), [](const model::Dump& dump, const model::DumpValue& value) {
                return std::string(dump.strings[value.checksum]);
            });
        line("<table width='100%' cellspacing='0' cellpadding='1'>" + html + "</table>");
        figures(row);
    }

    void peers(const std::vector<int>& ranks) {
        constexpr std::size_t most = 16;
        QStringList links;
        for (const int rank : std::span(ranks).first(std::min(most, ranks.size())))
            links << link("rank:" + QString::number(rank), tr("rank %1").arg(rank));
        if (!links.isEmpty())
            row(tr("Peers"), links.join(", ") + (ranks.size() > most ? ", …" : ""), nameLines);
    }

    // The tensors, and whatever else does not pass.
    void values(const analysis::ComparedCall& call, std::uint32_t chosen) {
        constexpr int most = 40;
        QString html;
        int count = 0;
        for (std::uint32_t index = call.firstRow; index < call.endRow; ++index) {
            const analysis::ComparedRow& own = m_of.rows[index];
            if ((!m_of.sourceOf(own).isTensor() && own.verdict == analysis::Verdict::Pass) || ++count > most)
                continue;
            const QString path = qt(m_of.pathOf(own));
            html += "<tr><td>" +
                    (index == chosen ? "<b>" + escaped(path) + "</b>"
                                     : link("row:" + QString::number(index), path)) +
                    "</td><td align='right'>" + briefly(own) + "</td></tr>";
        }
        if (count < 2)
            return;
        heading(tr("Inputs, parameters and outputs"));
        line("<table width='100%' cellspacing='0' cellpadding='1'>" + html + "</table>");
        if (count > most)
            note(tr("… and %1 more in the table of calls").arg(count - most));
    }

    // The golden's too, if it is another.
    void stacks(const analysis::ComparedCall& call) {
        stack(m_of.dumpOf(call), m_of.sourceOf(call), tr("Stack, innermost first"));
        if (call.target != noIndex && call.golden != noIndex &&
            analysis::ownLineOf(*m_pair.target, m_of.sourceOf(call)) !=
                analysis::ownLineOf(*m_pair.golden, m_pair.golden->calls[call.golden]))
            stack(*m_pair.golden, m_pair.golden->calls[call.golden], tr("The golden's stack"));
    }

private:
    static constexpr int nameLines = 4;

    QString briefly(const analysis::ComparedRow& own) const {
        if (!m_pair.golden)
            return quiet(escaped(qt(m_pair.target->strings[m_of.sourceOf(own).shape])));
        return coloured(escaped(qt(own.error > 0 ? model::formatError(own.error)
                                                 : analysis::verdictTitle(own.verdict, own.blame))),
                        widgets::toneColour(analysis::toneOf(own.verdict, own.blame)));
    }

    void stack(const model::Dump& dump, const model::DumpCall& call, const QString& name) {
        const std::span<const model::StringId> frames = dump.stackOf(call);
        if (!frames.empty())
            heading(name);
        // Of the libraries' frames, the innermost says which function it was. The rest only hide the user's.
        int skipped = 0;
        for (std::size_t index = 0; index <= frames.size(); ++index) {
            const QString text = index < frames.size() ? qt(dump.strings[frames[index]]) : QString();
            const qsizetype library = text.indexOf("-packages");
            if (library >= 0 && index > 0) {
                ++skipped;
                continue;
            }
            if (skipped > 0)
                line(quiet("<small>" + escaped(tr("… %1 in libraries").arg(std::exchange(skipped, 0))) +
                           "</small>"));
            const QString place = text.section('\n', 0, 0)
                                      .trimmed()
                                      .mid(library >= 0               ? library + 10
                                           : text.startsWith("File ") ? 5
                                                                      : 0);
            if (!text.isEmpty())
                line("<small>" + quiet(escaped(place.endsWith(',') ? place.chopped(1) : place)) + "<br>" +
                     escaped(text.section('\n', 1).simplified()) + "</small>");
        }
    }

    static QString sideBySide(const QString& name, const QStringList& texts, bool isHeader) {
        QString html = "<tr><td>" + quiet(escaped(name)) + "</td>";
        for (const QString& text : texts) {
            const bool differs = !isHeader && texts.front() != texts.back();
            html += "<td align='right'>" +
                    (isHeader  ? quiet(escaped(text))
                     : differs ? "<b>" + escaped(text) + "</b>"
                               : escaped(text)) +
                    "</td>";
        }
        return html + "</tr>";
    }

    void figures(const analysis::ComparedRow& own) {
        constexpr int wide = 9;
        const auto add = [&](const QString& name, const std::string& text) {
            row(name, escaped(qt(text)), wide);
        };
        if (own.error != analysis::noError)
            add(tr("Relative error"), model::formatError(own.error));
        if (own.target < m_pair.metrics.size() &&
            m_pair.metrics[own.target].state == model::TensorMetrics::State::Compared) {
            const model::TensorMetrics& metrics = m_pair.metrics[own.target];
            add(tr("Cosine"), QString::number(metrics.cosine, 'f', 6).toStdString());
            add(tr("Largest error"), model::formatNumber(metrics.maxAbsError));
            add(tr("Largest, relative"), model::formatNumber(metrics.maxRelativeError));
            add(tr("Within 0.1%, 0.5%"),
                model::humanText(metrics.withinThousandth, model::Unit::Share) + ", " +
                    model::humanText(metrics.withinFiveThousandths, model::Unit::Share));
        }
        const auto& recorded = m_pair.target->recorded;
        if (recorded && own.target < recorded->verdicts.size() &&
            recorded->verdicts[own.target].verdict != model::RecordedComparison::Verdict::None)
            add(tr("The file's verdict"),
                widgets::idText(
                    std::array{"-", "pass", "warning",
                               "error"}[static_cast<std::size_t>(recorded->verdicts[own.target].verdict)])
                    .toStdString());
        if (const std::string reason = analysis::reasonFor(m_of, own); !reason.empty())
            line(
                coloured(escaped(qt(reason)), widgets::toneColour(analysis::toneOf(own.verdict, own.blame))));
    }

    const analysis::Comparison& m_of;
    const analysis::PairedDumps& m_pair;
};

} // namespace

QString callHtml(const DumpState& state) {
    if (state.call() == noIndex)
        return {};
    const analysis::Comparison& comparison = *state.comparison();
    const analysis::ComparedCall& call = comparison.calls[state.call()];
    CallPage page(comparison);
    if (!state.subject().hasValues) {
        page.withoutValues(state.subject());
        if (!state.subject().holdsChoice)
            return page.finish();
    }
    page.call(call);
    page.peers(state.peerRanks());
    page.value(comparison.rows[state.row()]);
    page.values(call, state.row());
    page.stacks(call);
    return page.finish();
}

} // namespace ui
