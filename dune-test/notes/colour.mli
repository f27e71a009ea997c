val all : t list
