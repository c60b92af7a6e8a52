#include "plugins/Requests/Source/phrase_menu.h"

#include <QCoreApplication>

#include "editor/widgets/language.h"
#include "editor/widgets/wording.h"
#include "runtime/scenario/request/corrections.h"

namespace nearmiss::editor {
namespace {

class PhraseMenu : public QMenu {
    Q_DECLARE_TR_FUNCTIONS(PhraseMenu)

public:
    PhraseMenu(const Request& request, std::size_t index, std::function<void(const Correction&)> choose,
               QWidget& parent)
        : QMenu(&parent),
          request_(request),
          index_(index),
          quote_(request.quotes.at(index)),
          choose_(std::move(choose)) {
        setObjectName("phrase_menu");
        setAttribute(Qt::WA_DeleteOnClose);
        addAction(menu_text(meaning_of(request, quote_)))->setEnabled(false);
        if (quote_.usage == Usage::doubtful && quote_.deed)
            add(*this, tr("That Is Right"),
                [=](Request& edited) { edited.quotes[index].usage = Usage::used; });
        if (quote_.deed || is_in_doubt(quote_))
            add(*this, tr("Pass It Over"), [=](Request& edited) { pass_over(edited, index); });
        addSeparator();
        if (quote_.part && quote_.deed) {
            add_other_parties();
            add_deeds(*addMenu(tr("It Means")), *quote_.part);
        } else {
            for (std::size_t part = 0; part < request.parts.size(); ++part)
                add_deeds(*addMenu(tr("It Is an Action of %1").arg(menu_text(party_name(request, part)))),
                          part);
        }
        addSeparator();
        quote_.part ? add_party(*quote_.part) : add_new_party();
    }

private:
    QAction* add(QMenu& menu, const QString& text, Correction correction) {
        return menu.addAction(text, this,
                              [this, correction = std::move(correction)] { choose_(correction); });
    }

    /// In alphabetical order, with `current` ticked.
    template <class Choice>
    void add_choices(QMenu& menu, std::optional<Choice> current,
                     const std::function<void(Request&, Choice)>& correction) {
        std::map<QString, Choice> choices;
        for (int index = 0; const std::string_view name : names_of(Choice{}))
            choices.emplace(translated(name), static_cast<Choice>(index++));
        for (const auto& [name, choice] : choices) {
            QAction* action = add(
                menu, name, [correction, chosen = choice](Request& edited) { correction(edited, chosen); });
            action->setCheckable(choice == current);
            action->setChecked(choice == current);
        }
    }

    void add_other_parties() {
        for (std::size_t part = 0; part < request_.parts.size(); ++part) {
            if (part == quote_.part) continue;
            add(*this, tr("It Is %1 Who Does That").arg(menu_text(party_name(request_, part))),
                [part, index = index_, deed = *quote_.deed](Request& edited) {
                    read_as(edited, index, part, deed);
                });
        }
    }

    void add_deeds(QMenu& menu, std::size_t part) {
        add_choices<Deed>(menu, quote_.deed, [part, index = index_](Request& edited, Deed deed) {
            read_as(edited, index, part, deed);
        });
    }

    void add_party(std::size_t part) {
        const QString name = menu_text(party_name(request_, part));
        const Part& party = request_.parts[part];
        const auto setting = [part](Key key) {
            return [=](Request& edited, auto choice) { edited.parts[part].asked.choose(key, choice); };
        };
        add_choices<Kind>(*addMenu(tr("The Kind of %1").arg(name)), party.kind(), setting(Key::kind));
        if (part == 0) return;
        add_choices<Where>(*addMenu(tr("The Place of %1").arg(name)), party.asked.choice<Where>(Key::place),
                           setting(Key::place));
        add_choices<Side>(*addMenu(tr("The Side of %1").arg(name)), party.asked.choice<Side>(Key::side),
                          setting(Key::side));
        if (can_be_ego(request_, part))
            add(*this, tr("Make %1 the Ego").arg(name), [part](Request& edited) { make_ego(edited, part); });
        add(*this, tr("Remove %1").arg(name), [part](Request& edited) { edited.remove_part(part); });
    }

    void add_new_party() {
        if (request_.parts.size() == most_parts) return;
        add_choices<Kind>(*addMenu(tr("It Is Another Road User")), std::nullopt,
                          [index = index_](Request& edited, Kind kind) {
                              edited.quotes[index] = {edited.quotes[index].words, Usage::used,
                                                      edited.parts.size()};
                              edited.parts.emplace_back().asked.choose(Key::kind, kind);
                          });
    }

    Request request_;
    std::size_t index_;
    Quote quote_;
    std::function<void(const Correction&)> choose_;
};

}  // namespace

QString party_name(const Request& request, std::size_t part) {
    const Part& party = request.parts.at(part);
    return part == 0              ? QString::fromUtf8(ego_id)
           : party.actors.empty() ? translated(name_of(party.kind()))
                                  : QString::fromStdString(party.actors.front());
}

QString meaning_of(const Request& request, const Quote& quote) {
    const QString usage = translated(name_of(quote.usage));
    if (!quote.part)
        return quote.usage == Usage::used ? PhraseMenu::tr("%1, for the scene").arg(usage) : usage;
    const QString party = party_name(request, *quote.part);
    return quote.deed ? PhraseMenu::tr("%1, for %2: %3").arg(usage, party, translated(name_of(*quote.deed)))
                      : PhraseMenu::tr("%1, for %2").arg(usage, party);
}

QMenu* phrase_menu(const Request& request, std::size_t quote,
                   const std::function<void(const Correction&)>& choose, QWidget& parent) {
    return new PhraseMenu(request, quote, choose, parent);
}

}  // namespace nearmiss::editor
