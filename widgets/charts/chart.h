// A picture of data that can be saved.
#pragma once

#include <QWidget>

namespace widgets {

class Chart : public QWidget {
    Q_OBJECT
public:
    explicit Chart(QWidget* parent = nullptr);

    // As a PDF if the name ends in .pdf, and otherwise as a PNG at twice the size. Returns why it failed, or
    // an empty text.
    QString save(const QString& path);

Q_SIGNALS:
    void saveRequested();

protected:
    virtual QSize pictureSize() const { return size(); }
    // Draws the whole chart at that size.
    virtual void paintPicture(QPaintDevice& device, QSize size) = 0;
    // What to say about the place under the pointer, as plain text.
    virtual QString hintAt(QPoint) const { return {}; }
    bool event(QEvent* event) override;
};

} // namespace widgets
