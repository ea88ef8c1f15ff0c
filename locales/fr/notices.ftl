## The bot's own messages, in our words

notice-impossible_choice = Impossible d’aller par là.
notice-wrong_nb_rooms = Cette salle n’existe pas.
notice-move_2nd_argument = Le code doit être un nombre.
notice-object_unknown = Il n’y a pas de « { $subject } » ici.
notice-incorrect_answer1 = « { $subject } » n’est pas la bonne réponse.
notice-object_picked_up = Vous avez déjà « { $subject } ».
notice-no_object = « { $subject } » ne peut pas se prendre.
notice-look_what = Rien de tel à examiner ici.
notice-look_nothing = Il n’y a plus rien d’intéressant.
notice-look_impossible = Cela ne peut pas s’examiner.
notice-throw_success = Vous jetez « { $subject } ».
notice-throw_unknown = Vous n’avez pas « { $subject } ».
notice-action_impossible = Cette action ne donne rien ici.
notice-edit_done = C’est noté : { $subject }.
notice-edit_impossible = « { $subject } » ne peut pas être modifiée.
notice-edit_unknown = Aucune variable ne s’appelle « { $subject } ».
notice-incorrect_answer2 = Comparaison inconnue dans « { $subject } ».
notice-error_variable = La condition « { $subject } » est mal écrite, ou sa variable n’existe pas encore.
notice-error001-1 = L’opération sur « { $subject } » a échoué à l’entrée dans la salle.
notice-error002-1 = L’opération sur « { $subject } » a échoué dans un effet.
notice-inventory = Votre inventaire : { $subject }
notice-giveup = Vous abandonnez la partie.
notice-no_game_in_progress = La partie est terminée.
notice-missing_argument = Cette commande est incomplète.
notice-unknown_command = Commande inconnue. Essayez avancer, reculer, prendre, jeter, examiner, repondre, modifier, action ou inventaire.
