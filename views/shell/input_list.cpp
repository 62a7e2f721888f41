#include "views/shell/input_list.h"

#include "views/widgets/file_questions.h"
#include "views/widgets/icons.h"
#include "views/widgets/parts.h"

#include <QDir>
#include <QFileDialog>

namespace lw::views {

InputList::InputList(Workspace& workspace, const analyses::AnalysisType& type)
    : m_workspace(workspace), m_type(type), m_roles(type.outline().roles),
      m_checking(workspace.jobs(), Jobs::Lane::Long) {
    setLayout(columnOf({}));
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

void InputList::setRoles(const QList<Role>& roles) {
    if (std::exchange(m_roles, roles) != roles) {
        present();
    }
}

void InputList::withhold(const QStringList& roles) {
    if (std::exchange(m_withheld, roles) != roles) {
        present();
    }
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
                    lines << Tr::tr("%1 has changed since it was chosen. The results are of the file as it is now.")
                                 .arg(QDir::toNativeSeparators(path));
                }
            }
            emit warning(lines.join(u'\n'));
        });
}

void InputList::present() {
    QVBoxLayout* column = columnOf({});
    for (const Role& role : std::as_const(m_roles)) {
        if (m_withheld.contains(role.key) && std::ranges::count(inputs(), role.key, &store::Input::role) == 0) {
            continue;
        }
        QToolButton* choose = iconButton(role.several ? "add" : "open", Tr::tr("Choose: %1").arg(role.label));
        choose->setObjectName(role.key);
        choose->setEnabled(m_workspace.isWritable());
        connect(choose, &QToolButton::clicked, this, [this, role] { ask(role, std::nullopt); });
        column->addLayout(rowOf({mutedLabel(role.label), choose}));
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
    QLabel* name = plainLabel(QFileInfo(input.path).fileName().replace(u'_', QStringLiteral("_\u200b")));
    name->setToolTip(asToolTip(QDir::toNativeSeparators(input.path)));
    QToolButton* remove = iconButton("close", Tr::tr("Remove %1").arg(QFileInfo(input.path).fileName()));
    connect(remove, &QToolButton::clicked, this, [this, input] { replace(input, {}); });
    QHBoxLayout* row = rowOf({name, remove});

    if (const auto state = m_states.value(input.path); state != store::Input::State::Same) {
        const bool missing = state == store::Input::State::Missing;
        QToolButton* mend =
            iconButton({}, missing ? Tr::tr("Missing: locate it…") : Tr::tr("Changed: accept it as it is now"));
        mend->setObjectName("mend");
        mend->setIcon(markIcon(Mark::Suspect));
        connect(mend, &QToolButton::clicked, this, [this, role, input, missing] {
            if (missing) {
                ask(role, input);
            } else {
                replace(input, input.path);
            }
        });
        row->insertWidget(0, mend);
    }
    QWidget* line = widgetOf(row);
    line->setEnabled(m_workspace.isWritable());
    return line;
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
