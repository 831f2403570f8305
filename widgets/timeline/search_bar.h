// The search field with its switches, and the way through the hits. It does not search.
#pragma once

#include "model/selection.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QLineEdit;
class QSpinBox;

namespace widgets {

class SearchBar final : public QWidget {
    Q_OBJECT
public:
    explicit SearchBar(QWidget* parent = nullptr);

    QAction* find;
    QAction* next;
    QAction* previous;

    model::SearchQuery query() const;
    // Searches for exactly this text.
    void searchFor(const QString& text);
    void showSearching();
    void showResult(std::size_t count, const QString& error);
    void showPosition(std::optional<std::size_t> index);

Q_SIGNALS:
    void queryChanged();
    // The step is 1 or -1.
    void stepRequested(int step);
    void hitRequested(std::size_t index);
    // The user is done typing, and the keys should go back to the timeline.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QAction* addSwitch(const QString& symbol, const QString& name);
    void step(int by);

    QLineEdit* m_field;
    QAction* m_matchCase = nullptr;
    QAction* m_wholeWord = nullptr;
    QAction* m_regex = nullptr;
    QSpinBox* m_position;
    QLabel* m_count;
    QTimer m_typingPause;
};

} // namespace widgets
