#pragma once

#include <QCoreApplication>
#include <QTextBrowser>

#include "editor/session/session.h"
#include "editor/widgets/theme.h"

namespace nearmiss::editor {

/// The text that the scenario was made from, with each phrase marked by what became of it. A click on a
/// phrase offers other readings.
class ReadingView : public QTextBrowser {
    Q_DECLARE_TR_FUNCTIONS(ReadingView)

public:
    explicit ReadingView(Session& session);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    /// All that the view's content follows from.
    struct Shown {
        std::vector<Quote> quotes;
        std::vector<Part> parts;
        std::vector<std::string> doubts;  ///< Lines of the account.
        Theme theme{};

        bool operator==(const Shown&) const = default;
    };

    void show_reading();
    void fit_height();
    void follow_link(const QUrl& link);
    void correct(const std::function<void(Request&)>& correction);

    Session& session_;
    std::optional<Shown> shown_;
};

}  // namespace nearmiss::editor
