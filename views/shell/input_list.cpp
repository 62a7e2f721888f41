#include "views/shell/input_list.h"

#include "views/widgets/file_questions.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFileDialog>

namespace lw::views {

namespace {

/// Returns a framed row with a name and a line under it. The buttons go in its layout.
QFrame* cardOf(const QString& name, const QString& detail) {
    // A long name loses its middle, and what is left may break after an underscore.
    constexpr qsizetype keptAtEachEnd = 20;
    QString shown =
        name.size() > 2 * keptAtEachEnd + 1 ? name.first(keptAtEachEnd) + u'…' + name.last(keptAtEachEnd) : name;
    QLabel* title =
        headingLabel(shown.replace(u'_', QStringLiteral("_\u200b")).replace(u'…', QStringLiteral("…\u200b")));
    QVBoxLayout* texts = columnOf({title, mutedLabel(detail)});
    texts->setSpacing(0);
    auto* card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    card->setBackgroundRole(QPalette::Base);
    card->setAutoFillBackground(true);
    card->setAccessibleName(name);
    card->setAccessibleDescription(detail);
    card->setLayout(rowOf({widgetOf(texts)}));
    card->layout()->setContentsMargins(spacing::medium, spacing::small, 0, spacing::small);
    return card;
}

} // namespace

InputList::InputList(Workspace& workspace, const analyses::AnalysisType& type)
    : m_workspace(workspace), m_type(type), m_roles(type.outline().roles), m_add(textButton("add", Tr::tr("Add"))),
      m_checking(workspace.jobs(), Jobs::Lane::Long) {
    m_add->setObjectName("addInput");
    m_add->setToolTip(Tr::tr("Adds files to this analysis."));
    connect(m_add, &QToolButton::clicked, this, &InputList::showAddMenu);
    setLayout(columnOf({widgetOf(rowOf({headingLabel(Tr::tr("Inputs")), m_add}))}));
    connect(&workspace, &Workspace::opened, this, [this] {
        m_states.clear();
        check({});
    });
    connect(&workspace, &Workspace::changed, this, [this](const store::ProjectState& before) {
        if (before.inputs.value(m_type.name()) != inputs() || before.path != m_workspace.state().path) {
            // What was read a moment ago needs no second reading.
            QList<store::Input> justRead = m_workspace.isImporting() ? inputs() : QList<store::Input>();
            justRead.removeIf(
                [&](const store::Input& input) { return before.inputs.value(m_type.name()).contains(input); });
            check(justRead);
        }
    });
    present();
}

void InputList::add(const Role& role, const QStringList& paths) {
    const auto import = [&type = m_type, role, paths](store::Draft& draft) {
        QList<store::Input> all = draft.state.inputs.value(type.name());
        for (const QString& path : paths) {
            all.removeIf([&](const store::Input& old) {
                return old.role == role.key && (!role.several || QFileInfo(path) == QFileInfo(old.path));
            });
            all.append({role.key, path});
        }
        return type.import({.inputs = all, .isComplete = true}).apply(draft);
    };
    m_workspace.import(Tr::tr("Change Inputs"), {import});
}

void InputList::setHoldings(const QList<Holding>& holdings) {
    if (std::exchange(m_holdings, holdings) != holdings) {
        present();
    }
}

void InputList::setContents(const QHash<QString, QString>& contents) {
    if (std::exchange(m_contents, contents) != contents) {
        present();
    }
}

void InputList::withhold(const QStringList& roles) {
    m_withheld = roles;
}

void InputList::showAddMenu() {
    QMenu* menu = passingMenu(this);
    menu->addAction(icon("import"), Tr::tr("Import Files…"), m_workspace.commands()[Command::Import],
                    &QAction::trigger);
    menu->addSeparator();
    auto* advanced = new QMenu(Tr::tr("Advanced"), menu);
    for (const Role& role : std::as_const(m_roles)) {
        if (!m_withheld.contains(role.key)) {
            (role.isAdvanced ? advanced : menu)
                ->addAction(Tr::tr("%1…").arg(role.label), this, [this, role] { ask(role, std::nullopt); })
                ->setObjectName(role.key);
        }
    }
    menu->addMenu(advanced)->setVisible(!advanced->isEmpty());
    menu->popup(m_add->mapToGlobal(m_add->rect().bottomLeft()));
}

void InputList::replace(const store::Input& old, const QString& path) {
    const auto change = [name = m_type.name(), old, path](store::Draft& draft) {
        QList<store::Input> all = draft.state.inputs.value(name);
        all.removeAll(old);
        return setInputs(name, path.isEmpty() ? all : all << store::Input{old.role, path}).apply(draft);
    };
    m_workspace.import(Tr::tr("Change Inputs"),
                       store::keepingSettings(m_type.name(), m_type.outline().readingKeys, {change}));
}

void InputList::check(const QList<store::Input>& trusted) {
    present();
    m_checking.start(
        {},
        [inputs = inputs(), trusted](const Progress& progress) {
            QHash<QString, store::Input::State> states;
            for (const store::Input& input : inputs) {
                states.insert(input.path, trusted.contains(input) ? store::Input::State::Same : input.check(progress));
            }
            return states;
        },
        [this](const QHash<QString, store::Input::State>& states) {
            m_states = states;
            present();
            QStringList lines;
            for (const auto& [path, state] : states.asKeyValueRange()) {
                if (state == store::Input::State::Missing) {
                    lines
                        << Tr::tr("%1 is no longer there. Locate it under Inputs.").arg(QDir::toNativeSeparators(path));
                } else if (state == store::Input::State::Changed) {
                    lines << Tr::tr(
                                 "%1 has changed since you added it. The results are those of the file as it is now.")
                                 .arg(QDir::toNativeSeparators(path));
                }
            }
            emit warning(lines.join(u'\n'));
        });
}

void InputList::present() {
    QVBoxLayout* column = columnOf({});
    m_add->setEnabled(m_workspace.isWritable());
    for (const auto& [name, contents] : std::as_const(m_holdings)) {
        column->addWidget(cardOf(name, contents));
    }
    for (const Role& role : std::as_const(m_roles)) {
        for (const store::Input& input : inputs()) {
            if (input.role == role.key) {
                column->addWidget(lineFor(role, input));
            }
        }
    }
    if (m_lines) {
        m_lines->hide();
        m_lines->deleteLater();
    }
    m_lines = widgetOf(column);
    layout()->addWidget(m_lines);
    m_lines->show();
}

QWidget* InputList::lineFor(const Role& role, const store::Input& input) {
    // What a role holds is said once, at its first file.
    const QString contents =
        m_contents.value(input.path, pathOf(inputs(), role.key) == input.path ? m_contents.value(role.key) : QString());
    QFrame* card = cardOf(QFileInfo(input.path).fileName(), (role.label + u'\n' + contents).trimmed());
    card->setToolTip(asToolTip(QDir::toNativeSeparators(input.path)));
    card->setEnabled(m_workspace.isWritable());
    QToolButton* remove = iconButton("close", Tr::tr("Remove %1").arg(QFileInfo(input.path).fileName()));
    connect(remove, &QToolButton::clicked, this, [this, input] { replace(input, {}); });
    QVBoxLayout* buttons = columnOf({remove});
    buttons->setAlignment(Qt::AlignTop);
    static_cast<QBoxLayout*>(card->layout())->addLayout(buttons);

    if (const auto state = m_states.value(input.path); state != store::Input::State::Same) {
        const bool missing = state == store::Input::State::Missing;
        QToolButton* mend = iconButton({}, missing ? Tr::tr("The file is missing. Locate it…")
                                                   : Tr::tr("The file has changed. Accept it as it is now."));
        mend->setObjectName("mend");
        mend->setIcon(markIcon(Mark::Suspect));
        connect(mend, &QToolButton::clicked, this, [this, role, input, missing] {
            if (missing) {
                ask(role, input);
            } else {
                replace(input, input.path);
            }
        });
        buttons->insertWidget(1, mend);
    }
    card->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(card, &QWidget::customContextMenuRequested, this, [this, card, role, input](const QPoint& position) {
        QMenu* menu = passingMenu(this);
        menu->addAction(Tr::tr("Replace…"), this, [this, role, input] { ask(role, input); });
        menu->addAction(Tr::tr("Remove"), this, [this, input] { replace(input, {}); });
        menu->addAction(Tr::tr("Copy the Path"), this,
                        [input] { QApplication::clipboard()->setText(QDir::toNativeSeparators(input.path)); });
        menu->popup(card->mapToGlobal(position));
    });
    return card;
}

void InputList::ask(const Role& role, const std::optional<store::Input>& replaced) {
    const auto chosen = [this, role, replaced](const QStringList& paths) {
        replaced ? replace(*replaced, paths.first()) : add(role, paths);
    };
    if (role.suffixes.isEmpty()) {
        askForFolder(this, role.label, chosen);
    } else {
        // A role that takes zips takes folders too, and the name of a missing one has no ending.
        if (replaced && role.suffixes.contains(u"zip") &&
            !role.suffixes.split(u' ').contains(QFileInfo(replaced->path).suffix(), Qt::CaseInsensitive)) {
            auto* dialog = new QFileDialog(this, role.label, QFileInfo(m_workspace.state().path).path());
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            dialog->setFileMode(QFileDialog::Directory);
            connect(dialog, &QDialog::accepted, this, [dialog, chosen] { chosen(dialog->selectedFiles()); });
            dialog->open();
            return;
        }
        askToOpen(this, role.label, {.label = role.label, .suffixes = role.suffixes}, role.several && !replaced,
                  chosen);
    }
}

} // namespace lw::views
