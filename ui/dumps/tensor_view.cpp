#include "ui/dumps/tensor_view.h"

#include "analysis/accuracy/call_tree.h"
#include "ui/dumps/dump_controls.h"
#include "ui/dumps/slice_controls.h"
#include "widgets/charts/heat_map.h"
#include "widgets/plots/tensor_plots.h"
#include "widgets/table/table_widget.h"
#include "widgets/text.h"

#include <QGridLayout>
#include <QLabel>

#include <cmath>

namespace ui {

using widgets::qt;

TensorView::TensorView(DumpState& state, const ChosenTensor& tensor)
    : PageView(state.workspace(), "tensor", tr("Tensor")), m_state(state), m_tensor(tensor),
      m_controls(new SliceControls), m_title(new AnswerText("tensorTitle")),
      m_histogram(new widgets::ValueHistogram), m_scatter(new widgets::ValueScatter),
      m_slice(new widgets::HeatMap), m_worst(new widgets::TableWidget) {
    m_worst->setObjectName("worstElements");
    addControl(m_controls);
    addSpace();
    addExportButton([this] { return std::vector{m_worst->table()}; });
    offerChart(m_histogram, "histograms", tr("Save the Histograms…"));
    offerChart(m_scatter, "target_against_golden", tr("Save Target Against Golden…"));
    offerChart(m_slice, "slice", tr("Save the Slice…"));
    offerCopyAndExport(m_worst);
    setPage(buildPage());
    connect(&tensor, &ChosenTensor::changed, this, &TensorView::invalidate);
    connect(m_controls, &SliceControls::changed, this, &TensorView::readSlice);
    connect(m_worst, &widgets::TableWidget::rowChosen, this, [this](std::size_t row) {
        if (!m_sides || row >= m_sides->summary.worstIndexes.size())
            return;
        m_controls->moveTo(m_element = m_sides->summary.worstIndexes[row]);
        readSlice();
    });
    invalidate();
}

QWidget* TensorView::buildPage() {
    auto* page = new QWidget;
    auto* layout = new QGridLayout(page);
    layout->setContentsMargins(10, 8, 4, 4);
    layout->setHorizontalSpacing(12);
    layout->setVerticalSpacing(6);
    layout->addWidget(m_title, 0, 0, 1, 3);
    auto* charts = new QVBoxLayout;
    charts->addWidget(underHeading(m_histogram, m_headings[0]), 4);
    charts->addWidget(underHeading(m_scatter, m_headings[1]), 5);
    layout->addLayout(charts, 1, 0);
    layout->addWidget(underHeading(m_slice, m_headings[2]), 1, 1);
    layout->addWidget(underHeading(m_worst, m_headings[3]), 1, 2);
    layout->setRowStretch(1, 1);
    for (const auto& [column, share] : {std::pair(0, 25), std::pair(1, 27), std::pair(2, 48)})
        layout->setColumnStretch(column, share);
    m_worst->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_headings[0]->setText(tr("Values"));
    m_headings[0]->setToolTip(tr("The heights are the square roots of the counts."));
    m_headings[1]->setText(tr("Target against golden"));
    m_scatter->setAccessibleDescription(m_headings[1]->text());
    page->setFocusProxy(m_worst);
    return page;
}

QString TensorView::whyNoTensor() const {
    if (m_state.row() == model::noIndex)
        return m_state.whyNothing();
    if (m_tensor.isReading() || m_tensor.sides())
        return m_tensor.sides() ? qt(m_tensor.sides()->problem) : tr("Reading the tensor…");
    const model::Dump& dump = *m_state.comparison()->pair->target;
    return dump.recorded ? tr("A result file holds no tensors. Open the two dumps to see their elements.")
           : dump.mode == model::DumpMode::Tensors
               ? tr("This value has no file. Choose a tensor among the calls below.")
               : tr("This dump holds statistics, and no elements.\n\nFor those, dump with \"task\": "
                    "\"tensor\". A \"list\" of the calls that matter keeps it small.");
}

void TensorView::refresh() {
    m_sides = m_tensor.sides() && m_tensor.sides()->target ? m_tensor.sides() : nullptr;
    m_controls->setVisible(m_sides != nullptr);
    if (!m_sides)
        return showMessage(whyNoTensor());
    const analysis::TensorSummary& summary = m_sides->summary;
    describe();
    m_histogram->setBins(summary.target.histogram,
                         summary.golden ? summary.golden->histogram : std::vector<std::int64_t>(),
                         summary.low, summary.high);
    std::vector<QPointF> points;
    for (const analysis::TensorElement& element : summary.sample)
        points.emplace_back(element.golden, element.target);
    m_scatter->parentWidget()->setVisible(summary.paired);
    m_scatter->setPoints(std::move(points), summary.low, summary.high);
    m_headings[3]->setText(summary.paired ? tr("Worst elements") : tr("Largest elements"));
    m_worst->setTable(summary.worstTable,
                      summary.paired ? tr("All elements are equal.") : tr("The tensor is empty."));
    m_controls->setTensor(*m_sides->target, summary.paired);
    m_controls->moveTo(m_element = summary.worstIndexes.empty() ? std::vector<std::int64_t>()
                                                                : summary.worstIndexes.front());
    m_slice->setGrid({});
    readSlice();
    showPage();
}

void TensorView::describe() {
    const analysis::Comparison& comparison = *m_state.comparison();
    const analysis::ComparedRow& row = comparison.rows[m_state.row()];
    const analysis::TensorSummary& summary = m_sides->summary;
    QStringList facts{qt(m_sides->target->dtype + ' ' + analysis::indexText(m_sides->target->shape))};
    const auto count = [&](const QString& pattern, std::int64_t analysis::TensorSide::*member) {
        if (summary.target.*member > 0 || (summary.golden && *summary.golden.*member > 0))
            facts << pattern.arg(widgets::countText(summary.target.*member)) +
                         (summary.golden ? tr(" (golden %1)").arg(widgets::countText(*summary.golden.*member))
                                         : QString());
    };
    count(tr("%1 NaN"), &analysis::TensorSide::nans);
    count(tr("%1 +Inf"), &analysis::TensorSide::positiveInfinities);
    count(tr("%1 -Inf"), &analysis::TensorSide::negativeInfinities);
    count(tr("%1 zero"), &analysis::TensorSide::zeros);
    if (m_sides->golden && !summary.paired)
        facts << tr("the golden is %1, so elements cannot be paired")
                     .arg(qt(analysis::indexText(m_sides->golden->shape)));
    const QString name =
        qt(comparison.nameOf(comparison.calls[m_state.call()])) + "  ·  " + qt(comparison.pathOf(row));
    m_title->say(analysis::toneOf(row.verdict, row.blame), name, qt(m_sides->problem), facts.join("  ·  "));
    m_histogram->setAccessibleDescription(name);
}

void TensorView::readSlice() {
    if (!m_sides)
        return;
    const analysis::TensorSliceQuery query = m_controls->query();
    m_task.run(
        [sides = m_sides, query, threads = m_workspace.project().threads()](const std::stop_token& stop) {
            return std::make_shared<const analysis::TensorSlice>(analysis::sliceTensor(
                *sides->target, sides->summary.paired ? sides->golden.get() : nullptr, query, threads, stop));
        },
        [this, query](const std::shared_ptr<const analysis::TensorSlice>& slice) {
            showSlice(query, slice);
        });
}

void TensorView::showSlice(const analysis::TensorSliceQuery& query,
                           const std::shared_ptr<const analysis::TensorSlice>& slice) {
    const bool errors = query.quantity <= analysis::SliceQuantity::RelativeError;
    widgets::HeatGrid grid{slice->rows,
                           slice->columns,
                           slice->cells,
                           errors ? widgets::HeatGrid::Scale::Severity : widgets::HeatGrid::Scale::Signed,
                           0,
                           0};
    for (double& cell : grid.cells) {
        cell = std::isfinite(cell) ? cell : INFINITY;
        grid.high = std::max(grid.high, std::isfinite(cell) ? std::abs(cell) : 0);
    }
    grid.low = grid.high / 100;
    grid.valueText = [](double value) { return QString::number(value + 0.0, 'g', 2); };
    grid.rowLabel = [slice](int row) { return QString::number(row * slice->rowsPerCell); };
    grid.columnLabel = [slice](int column) { return QString::number(column * slice->columnsPerCell); };
    grid.hint = [slice, shape = m_sides->target->shape](widgets::HeatCell cell) {
        const std::size_t at = static_cast<std::size_t>(cell.row) * static_cast<std::size_t>(slice->columns) +
                               static_cast<std::size_t>(cell.column);
        return qt(analysis::indexText(analysis::indexOfElement(shape, slice->flats[at])) + ": " +
                  model::exactText(slice->cells[at]));
    };
    m_slice->setGrid(std::move(grid));
    QStringList index;
    widgets::HeatCell marked;
    bool inSlice = m_element.size() == query.index.size() && !slice->cells.empty();
    for (std::size_t axis = 0; axis < query.index.size(); ++axis) {
        const bool down = static_cast<int>(axis) == query.rowAxis;
        const bool runs = down || static_cast<int>(axis) == query.columnAxis;
        index << (runs ? ":" : QString::number(query.index[axis]));
        inSlice = inSlice && (runs || m_element[axis] == query.index[axis]);
        if (runs && inSlice)
            (down ? marked.row : marked.column) =
                static_cast<int>(m_element[axis] / (down ? slice->rowsPerCell : slice->columnsPerCell));
    }
    m_slice->setChosen(inSlice ? std::optional(marked) : std::nullopt);
    const std::array titles{tr("Error in [%1]"), tr("Relative error in [%1]"), tr("Target [%1]"),
                            tr("Golden [%1]")};
    m_headings[2]->setText(slice->error.empty()
                               ? titles[static_cast<std::size_t>(query.quantity)].arg(index.join(", "))
                               : qt(slice->error));
    m_slice->setAccessibleDescription(m_headings[2]->text());
}

} // namespace ui
