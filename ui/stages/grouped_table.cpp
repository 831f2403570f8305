#include "ui/stages/grouped_table.h"

#include "widgets/controls.h"
#include "widgets/table/table_widget.h"
#include "widgets/text.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace ui {

GroupedTable::GroupedTable(const QString& id)
    : m_tree(new widgets::TableWidget),
      m_filter(widgets::textField(widgets::Glyph::Filter, tr("Filter rows"))) {
    m_tree->setObjectName(id);
    m_filter->setObjectName(id + "Filter");
    m_filter->setMinimumWidth(110);
    m_filter->setMaximumWidth(170);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_tree);
    setFocusProxy(m_tree);

    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_tree->setFilter(text);
        present(false);
    });
    connect(m_filter, &QLineEdit::returnPressed, m_tree, qOverload<>(&QWidget::setFocus));
    connect(m_tree, &widgets::TableWidget::clearFilterRequested, m_filter, &QLineEdit::clear);
    connect(m_tree, &widgets::TableWidget::foldRequested, this, &GroupedTable::fold);
    connect(m_tree, &widgets::TableWidget::rowChosen, this, [this](std::size_t line) {
        if (line < m_lines.size() && m_lines[line].row)
            Q_EMIT rowChosen(*m_lines[line].row);
    });
    connect(m_tree, &widgets::TableWidget::rowActivated, this, [this](std::size_t line) {
        if (line < m_lines.size() && m_lines[line].row)
            Q_EMIT rowActivated(*m_lines[line].row);
        else if (line < m_lines.size())
            fold(line, !m_groups[m_lines[line].group].open);
    });
}

void GroupedTable::setTable(model::Table table, std::vector<RowGroup> groups, const QString& emptyText) {
    m_table = std::move(table);
    m_groups = std::move(groups);
    m_emptyText = emptyText;
    std::erase_if(m_groups, [](const RowGroup& group) { return group.rows.empty(); });
    present(true);
}

void GroupedTable::showRow(std::size_t row) {
    for (RowGroup& group : m_groups) {
        if (std::ranges::count(group.rows, row) > 0 && !std::exchange(group.open, true))
            present(false);
    }
    const auto line = std::ranges::find(m_lines, std::optional(row), &Line::row);
    if (line != m_lines.end())
        m_tree->showRow(static_cast<std::size_t>(line - m_lines.begin()));
}

void GroupedTable::fold(std::size_t line, bool open) {
    if (line >= m_lines.size() || m_lines[line].row)
        return;
    m_groups[m_lines[line].group].open = open;
    present(false);
    m_tree->showRow(line);
}

void GroupedTable::present(bool anew) {
    using model::RowLook;
    const auto toneOf = [look = m_table.look](std::size_t row) {
        return look ? look(row).tone : RowLook::Tone::Plain;
    };
    const auto headings = std::make_shared<std::vector<std::pair<std::string, RowLook>>>();
    m_lines.clear();
    for (std::size_t index = 0; index < m_groups.size(); ++index) {
        const RowGroup& group = m_groups[index];
        const bool open = group.open || !m_filter->text().isEmpty();
        RowLook look{.fold = open ? RowLook::Fold::Open : RowLook::Fold::Closed};
        m_lines.push_back({index});
        for (const std::size_t row : group.rows) {
            if (open)
                m_lines.push_back({index, row});
            else
                look.tone = std::max(look.tone, toneOf(row));
        }
        headings->emplace_back(group.title + " (" + model::formatCount(std::ssize(group.rows)) + ')', look);
    }
    const auto lines = std::make_shared<const std::vector<Line>>(m_lines);
    model::Table tree{m_table.name, lines->size(), m_table.columns};
    for (model::Column& column : tree.columns) {
        const bool first = &column == tree.columns.data();
        column.value = [lines, headings, first, value = column.value](std::size_t index) {
            const Line& line = (*lines)[index];
            return line.row ? value(*line.row)
                            : model::Cell{first ? (*headings)[line.group].first : std::string()};
        };
    }
    if (!tree.columns.empty())
        tree.columns.front().widest = std::string(16, '0');
    tree.look = [lines, headings, toneOf](std::size_t index) {
        const Line& line = (*lines)[index];
        return line.row ? RowLook{toneOf(*line.row), RowLook::Fold::None, 1} : (*headings)[line.group].second;
    };
    anew ? m_tree->setTable(std::move(tree), m_emptyText) : m_tree->updateTable(std::move(tree), m_emptyText);
}

QWidget* GroupedTable::pageUnder(QWidget* answer) {
    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(10, 8, 4, 0);
    layout->setSpacing(8);
    layout->addWidget(answer);
    layout->addWidget(this, 1);
    page->setFocusProxy(this);
    return page;
}

} // namespace ui
